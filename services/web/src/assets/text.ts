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

/** The end of a heading that a snippet opens with: all of it, or what follows its number. */
function echoOf(heading: string, snippet: string): string {
  const endings = [heading, heading.replace(/^.*\.\s/, '')];
  return endings.find((ending) => snippet.startsWith(`${ending} `)) ?? '';
}

function shifted(ranges: Range[], by: number): Range[] {
  return ranges.map(({ start, end }) => ({ start: start + by, end: end + by }));
}

/** A result's heading and snippet, so that neither repeats what stands above it. */
export function passageOf(result: SearchResult): { heading?: Marks; body: Marks } {
  const { title, snippet, highlights, section } = result;
  const heading = section?.heading ?? '';
  const echo = echoOf(heading, snippet);
  // Where a sentence runs on from the heading's words, it needs them.
  const standsAlone = /^[^\p{Ll}\p{P}]/u.test(snippet.slice(echo.length + 1));
  const skipped = echo && standsAlone ? echo.length + 1 : 0;

  const text = snippet.slice(skipped);
  const isCut = /[\p{L}\p{N},]$/u.test(text);
  const inBody = highlights.filter(({ start }) => start >= skipped);
  const body = { text: isCut ? `${text}\u00a0…` : text, ranges: shifted(inBody, -skipped) };
  if (title.includes(heading)) return { body };
  const inEcho = highlights.filter(({ end }) => end < skipped);
  return {
    heading: { text: heading, ranges: shifted(inEcho, heading.length - echo.length) },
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
