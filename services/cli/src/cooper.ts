#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { COMMANDS } from './commands/index.ts';
import { exit, exitWithError } from './exit.ts';
import { relaunch } from './relaunch.ts';

process.on('uncaughtException', exitWithError);
// `cooper search x | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : exitWithError(error),
);

if (process.argv[2] === 'start') await relaunch();

const program = new Command('cooper')
  .description(manifest.description)
  .version(manifest.version)
  .enablePositionalOptions()
  .configureOutput({
    outputError: (text, write) =>
      write(
        `cooper: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}\n`,
      ),
  });

const chosen = process.argv[2] === 'help' ? process.argv[3] : process.argv[2];
for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name !== chosen) continue;
  const [{ define }, { addCommonOptions }] = await Promise.all([load(), import('./command.ts')]);
  define(command);
  addCommonOptions(command);
}

await program.parseAsync().then(exit, exitWithError);
