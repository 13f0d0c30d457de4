import { basename } from 'node:path';
import { UserError } from '@cooper/config';
import { normaliseUrl } from '@cooper/urls';

/** The files that stand for their folder, best first. */
const INDEX_NAMES = ['index.html', 'index.htm', 'index.xhtml', 'index.md', 'README.md'];

/** A made-up origin for a folder that is served nowhere. Links from its root, too, stay within it. */
export function defaultBaseUrl(folder: string): string {
  const words = basename(folder)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 60)
    .match(/[a-z\d]+/g);
  return `http://${words?.join('-') ?? 'files'}.localhost/`;
}

/** The URL of a folder, ending in a slash. Throws a `UserError` for anything else. */
export function parseBaseUrl(text: string): string {
  const url = normaliseUrl(text);
  if (url === undefined || url.includes('?')) {
    throw new UserError(`The base URL must look like https://docs.example.com/guide/, not ${text}`);
  }
  return url.endsWith('/') ? url : `${url}/`;
}

/** Where a web server would serve a file. Undefined where that URL would be too long. */
export function urlOfFile(path: string, baseUrl: string): string | undefined {
  // The URL parser escapes the rest, just as it does in the links that lead here.
  return normaliseUrl(baseUrl + path.replace(/[%#?\\\s]/g, encodeURIComponent));
}

/** The URLs of the folder that a file stands for, with and without the slash. */
export function folderUrlsOf(url: string, siblings: ReadonlySet<string>): string[] {
  const slash = url.lastIndexOf('/');
  const name = url.slice(slash + 1);
  if (!INDEX_NAMES.includes(name) || name !== INDEX_NAMES.find((n) => siblings.has(n))) return [];
  const folder = url.slice(0, slash + 1);
  return new URL(folder).pathname === '/' ? [folder] : [folder, url.slice(0, slash)];
}
