import type { Content, Metadata } from '../metadata.ts';
import type { PageSection } from '../page.ts';
import { complement, findChrome } from './chrome.ts';
import { stylesOf } from './fonts.ts';
import { type Heading, type Outline, TERM_LEVEL } from './outline.ts';
import { HtmlReader } from './reader.ts';
import type { Span } from './regions.ts';
import { scan } from './scanner.ts';
import { Source } from './source.ts';

/** A page with scripts and less content than this is taken for an empty shell. */
const MIN_TEXT_LENGTH = 20;

/** Reads HTML in valid UTF-8, and tells `metadata` what it says of itself. No input makes it fail. */
export function readHtml(utf8: Buffer, metadata: Metadata): Content {
  const reader = new HtmlReader(metadata);
  scan(closeTitle(new Source(utf8)), reader);
  const outline = reader.finish();

  const chrome = findChrome(outline, metadata.title);
  for (const { firstLink, endLink } of chrome) {
    for (let i = firstLink; i < endLink; i++) outline.links[i].chrome = true;
  }
  const content = complement(chrome, outline).filter((span) => span.end > span.start);
  const text = textOf(content, outline);
  const { fonts, headings, ids } = keep(content, outline);

  const top = headings.reduce((level, heading) => Math.min(level, heading.level), TERM_LEVEL);
  const first = headings.find((heading) => heading.level === top);
  if (first && top < TERM_LEVEL) metadata.offerTitle(text.slice(first.start, first.end));

  return {
    text,
    styles: stylesOf(fonts, text.length),
    sections: headings.map(({ start, end, fragment }): PageSection => ({ start, end, fragment })),
    ids,
    chrome: textOf(chrome, outline),
    links: outline.links,
    needsScript: reader.hasScripts && text.length < MIN_TEXT_LENGTH,
  };
}

/** A title that is never closed would take the whole page for its text. */
function closeTitle(source: Source): Source {
  const { chars } = source;
  if (/<\/title/i.test(chars)) return source;
  const closed = chars.replace(/<title\b[^<>]*>[^<]*/i, '$&</title>');
  return closed.length === chars.length ? source : new Source(Buffer.from(closed, 'latin1'));
}

function textOf(spans: Span[], { text }: Outline): string {
  return spans
    .map((span) => text.slice(span.start, span.end))
    .join('')
    .trimEnd();
}

/** The fonts, headings and ids within the spans, with offsets into the spans' joined text. */
function keep(spans: Span[], outline: Outline): Pick<Outline, 'fonts' | 'headings' | 'ids'> {
  const fonts: number[] = [];
  const headings: Heading[] = [];
  const ids = new Set<string>();
  let [font, heading, id, length] = [0, 0, 0, 0];
  for (const { start, end } of spans) {
    const shift = length - start;
    length += end - start;

    while (font + 2 < outline.fonts.length && outline.fonts[font + 2] <= start) font += 2;
    // The last character of a span is a line break, whose font does not matter.
    for (let i = font; i < outline.fonts.length && outline.fonts[i] < end - 1; i += 2) {
      fonts.push(Math.max(outline.fonts[i], start) + shift, outline.fonts[i + 1]);
    }
    for (; heading < outline.headings.length && outline.headings[heading].start < end; heading++) {
      const found = outline.headings[heading];
      if (found.start < start) continue;
      found.end = Math.min(found.end, end - 1) + shift;
      found.start += shift;
      headings.push(found);
    }
    const last = end === outline.text.length ? end : end - 1;
    for (; id < outline.ids.length && outline.idOffsets[id] <= last; id++) {
      if (outline.idOffsets[id] >= start) ids.add(outline.ids[id]);
    }
  }
  return { fonts, headings, ids: [...ids] };
}
