import { normaliseEscapes } from './normalise.ts';
import { originOf, pathOf } from './parts.ts';

/** Gives the first pattern that matches a normalised URL, or undefined. */
export type UrlMatcher = (url: string) => string | undefined;

type Test = (text: string) => boolean;

const WITH_ORIGIN = /^((?:https?|\*):\/\/[^/]*)(.*)$/is;

/**
 * Compiles URL patterns. `*` stands for any characters and a last `$` for the URL's end.
 * `https://*.example.com/docs/` matches an origin and the start of its paths, `/docs/` the start
 * of a path on any host, and anything else, such as `.pdf$`, matches anywhere in the URL.
 */
export function compilePatterns(patterns: readonly string[]): UrlMatcher {
  const compiled = patterns
    .filter((pattern) => pattern.trim() !== '')
    .map((pattern) => ({ pattern, matches: compilePattern(pattern.trim()) }));
  return (url) => compiled.find(({ matches }) => matches(url))?.pattern;
}

function compilePattern(pattern: string): Test {
  const parts = WITH_ORIGIN.exec(pattern);
  if (parts !== null) {
    const [, typed, rest] = parts;
    const origin = typed.includes('*') ? undefined : URL.parse(typed)?.origin;
    const matchesOrigin = compileWildcards(`${origin ?? typed.toLowerCase()}$`);
    const matchesPath = compileWildcards(rest);
    return (url) => matchesOrigin(originOf(url)) && matchesPath(pathOf(url));
  }
  if (!pattern.startsWith('/')) return compileWildcards(`*${pattern}`);
  const matchesPath = compileWildcards(pattern);
  return (url) => matchesPath(pathOf(url));
}

/** Matches from the start of a text with no backtracking, so no pattern can stall a crawl. */
function compileWildcards(pattern: string): Test {
  const anchored = pattern.endsWith('$');
  const [first, ...pieces] = escapeLikeUrl(anchored ? pattern.slice(0, -1) : pattern).split('*');
  const last = anchored ? pieces.pop() : '';
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first)) return false;
    let at = first.length;
    for (const piece of pieces) {
      const found = text.indexOf(piece, at);
      if (found < 0) return false;
      at = found + piece.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
  };
}

function escapeLikeUrl(pattern: string): string {
  return normaliseEscapes(
    pattern.replace(/[^!-~]+/g, (run) => Buffer.from(run).toString('hex').replace(/../g, '%$&')),
  );
}
