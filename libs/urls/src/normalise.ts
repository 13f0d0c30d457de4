/** The longest URL that Cooper handles, in characters of its normal form. */
export const MAX_URL_LENGTH = 8192;

const ESCAPE = /%[\da-f]{2}/gi;
/** Escaped letters and digits stay, since robots.txt rules are known to tell them from plain ones. */
const DECODED = /[_.~-]/;
/** Some `../`, then segments that need no escaping and are not dot segments, then any fragment. */
const PLAIN_RELATIVE = /^((?:\.\.\/)*)((?:[\w-][\w.-]*\/)*(?:[\w-][\w.-]*)?)(?:#|$)/;

/**
 * Resolves a link as a browser does and gives the normal form: no fragment, user or password,
 * default port or dot segment, and escapes in one spelling. Case, slashes and the
 * query's order stay, since a server may tell them apart.
 *
 * Returns undefined for anything but an http or https URL of at most `MAX_URL_LENGTH`.
 */
export function normaliseUrl(href: string, base?: string): string | undefined {
  const url = (base === undefined ? undefined : joinPlain(href, base)) ?? parse(href, base);
  return url !== undefined && url.length <= MAX_URL_LENGTH ? url : undefined;
}

function parse(href: string, base: string | undefined): string | undefined {
  const url = URL.parse(href, base);
  if (url === null || (url.protocol !== 'http:' && url.protocol !== 'https:')) return undefined;
  if (url.username !== '' || url.password !== '') url.username = url.password = '';
  // Node's parser overlooks dot segments after a name such as `.git`, unless they are escaped.
  if (url.href.includes('/.')) url.pathname = url.pathname.replaceAll('.', '%2E');
  const hash = url.href.indexOf('#');
  return normaliseEscapes(hash < 0 ? url.href : url.href.slice(0, hash));
}

/** Decodes the escapes of `_`, `.`, `~` and `-`, and writes the others in upper case. */
export function normaliseEscapes(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(ESCAPE, (escape) => {
    const character = String.fromCharCode(Number.parseInt(escape.slice(1), 16));
    return DECODED.test(character) ? character : escape.toUpperCase();
  });
}

/** The last base, and its folders from the nearest to the root. Links come a page at a time. */
let last: { base: string; url?: string; folders: string[] } = { base: '', folders: [] };

/** Resolves the commonest kind of link without the URL parser. Undefined for any other kind. */
function joinPlain(href: string, base: string): string | undefined {
  const match = PLAIN_RELATIVE.exec(href);
  if (match === null) return undefined;
  if (base !== last.base) {
    const url = base.includes('%') ? undefined : parse(base, undefined);
    last = { base, url, folders: url === undefined ? [] : foldersOf(url) };
  }
  const [, climb, path] = match;
  if (last.url === undefined || (climb === '' && path === '')) return last.url;
  return last.folders[Math.min(climb.length / '../'.length, last.folders.length - 1)] + path;
}

function foldersOf(url: string): string[] {
  const [path] = url.split('?', 1);
  const folders = [];
  for (let at = path.indexOf('/', 'https://'.length); at >= 0; at = path.indexOf('/', at + 1)) {
    folders.push(path.slice(0, at + 1));
  }
  return folders.reverse();
}
