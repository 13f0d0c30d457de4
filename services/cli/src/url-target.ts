import type { Command } from 'commander';

/** Gives a command a URL argument that may stand for a prefix. */
export function addTarget(command: Command, argument: '<url>' | '[url]'): Command {
  return command
    .argument(argument, 'a page, or with a final * every URL that starts so')
    .option('--prefix', 'the same as a final *');
}

export function targetOf(url: string, { prefix = false }): { url: string; prefix: boolean } {
  const starred = /^(.+)\*$/.exec(url.trim());
  return starred ? { url: starred[1], prefix: true } : { url, prefix };
}
