// How crawled text is shown, on the server and in the search box alike.
import type { Range, SearchResult } from '@cooper/protos';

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

export interface Marks {
  text: string;
  ranges: Range[];
}

/** A result's heading and snippet, so that neither repeats what stands above it. */
export function passageOf(result: SearchResult): { heading?: Marks; body: Marks } {
  const { title, snippet, highlights, section } = result;
  const heading = section?.heading ?? '';
  const isInTitle = title.includes(heading);
  const rest =
    heading && snippet.startsWith(`${heading} `) ? snippet.slice(heading.length + 1) : '';
  // Where a sentence runs on from the heading's words, it needs them.
  const standsAlone = (isInTitle ? /^[^\p{Ll}\p{P}]/u : /^\P{P}/u).test(rest);
  const bodyStart = standsAlone ? heading.length + 1 : 0;
  const text = snippet.slice(bodyStart);
  const isCut = /[\p{L}\p{N},]$/u.test(text);
  const ranges = highlights
    .filter(({ start }) => start >= bodyStart)
    .map(({ start, end }) => ({ start: start - bodyStart, end: end - bodyStart }));
  const body = { text: isCut ? `${text}\u00a0…` : text, ranges };
  if (isInTitle) return { body };
  return {
    heading: { text: heading, ranges: highlights.filter(({ end }) => end < bodyStart) },
    body,
  };
}

/** Splits a text around its ranges, which are in order and do not overlap. */
export function markRanges<Mark>(
  { text, ranges }: Marks,
  mark: (part: string) => Mark,
): (string | Mark)[] {
  const parts = ranges.flatMap(({ start, end }, at) => [
    text.slice(ranges[at - 1]?.end ?? 0, start),
    mark(text.slice(start, end)),
  ]);
  return [...parts, text.slice(ranges.at(-1)?.end ?? 0)];
}
