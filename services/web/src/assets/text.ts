// How crawled text is shown, on the server and in the search box alike.
import type { Range } from '@cooper/protos';

/** Escaping does nothing against a `javascript:` URL, so only http and https become links. */
export function safeHref(url: string): string | undefined {
  return /^https?:\/\//i.test(url) ? url : undefined;
}

/** Without its scheme, and with escapes undone unless they hide what could disguise it. */
export function readableUrl(url: string): string {
  const bare = url.replace(/^https?:\/\//, '');
  try {
    const decoded = decodeURI(bare);
    return /\p{C}/u.test(decoded) ? bare : decoded;
  } catch {
    return bare;
  }
}

/** Splits a text around its ranges, which are in order and do not overlap. */
export function markRanges<Mark>(
  text: string,
  ranges: Range[],
  mark: (part: string) => Mark,
): (string | Mark)[] {
  const parts = ranges.flatMap(({ start, end }, at) => [
    text.slice(ranges[at - 1]?.end ?? 0, start),
    mark(text.slice(start, end)),
  ]);
  return [...parts, text.slice(ranges.at(-1)?.end ?? 0)];
}
