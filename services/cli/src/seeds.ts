import { type Config, readNumberedLines, UserError } from '@cooper/config';
import { normaliseUrl } from '@cooper/urls';

function checked(text: string, place = ''): string {
  const url = normaliseUrl(text.trim());
  if (url) return url;
  const hint = /^[\w-]+(\.[\w-]+|:\d+)/.test(text) ? ' (did you leave out "https://"?)' : '';
  throw new UserError(`${place}"${text.slice(0, 200)}" is not an http or https URL${hint}`);
}

/**
 * The seeds from the arguments, the settings and the list file, in normal form and each once.
 * Throws a `UserError` that names the first that is no URL.
 */
export function gatherSeeds({ seeds, seedsFile }: Config, urls: string[] = []): string[] {
  const listed = (seedsFile ? readNumberedLines(seedsFile) : [])
    .filter(({ text }) => !text.startsWith('#'))
    .map(({ text, number }) => checked(text.replace(/\s+#.*/, ''), `${seedsFile}:${number}: `));
  return [...new Set([...[...urls, ...seeds].map((url) => checked(url)), ...listed])];
}
