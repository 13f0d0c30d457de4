import { unescape } from 'node:querystring';

const pageExtension = /\.(?:[sx]?html?|php|aspx?|jsp)$/i;
const folderPage = /\/(?:index|default|readme)(?:\.md)?$/i;

/**
 * A URL's words as three texts. The middle one names the page: its last path segment or, for a home
 * page, the site. The scheme and a page's extension would match nearly everything, and are left out.
 */
export function urlText(url: string): [before: string, name: string, after: string] {
  const { hostname, pathname, search } = new URL(url);
  const path = unescape(pathname)
    .replace(pageExtension, '')
    .replace(folderPage, '')
    .replace(/\/$/, '');
  const cut = path.lastIndexOf('/');
  if (cut >= 0) return [hostname + path.slice(0, cut), path.slice(cut + 1), unescape(search)];
  if (search !== '') return [hostname, '', unescape(search)];
  const [, www = '', site, suffix = ''] = /^(www\.)?(.*?)(\.[a-z]+)?$/.exec(hostname)!;
  return [www, site, suffix];
}
