import { type Page, Style } from '@cooper/extract/page';
import { Scanner, stemmerFor } from '@cooper/words';
import type { TextEncoder } from '../documents/text-encoder.ts';
import { FIRST_SHORT_TYPE, HitType, LONG_SPAN, MAX_CONTENT_WORDS, Region } from '../hits/hit.ts';
import type { Analyser } from './analyser.ts';
import { type Fingerprint, FingerprintBuilder } from './fingerprint.ts';
import type { BlockPieces } from './block-pieces.ts';
import { urlText } from './url-text.ts';

const typeOfStyle: Record<number, number> = {
  [Style.plain]: HitType.plain,
  [Style.strong]: HitType.strong,
  [Style.link]: HitType.link,
  [Style.term]: HitType.term,
  [Style.heading]: HitType.heading,
  [Style.mainHeading]: HitType.mainHeading,
};

/** Longer fragments are generated, and not worth keeping. */
const MAX_FRAGMENT_LENGTH = 300;
const NEWLINE = 0x0a;
const scanner = new Scanner();

export interface PageOutput {
  analyser: Analyser;
  pieces: BlockPieces;
  text: TextEncoder;
}

/** Reads a page's words once, for its hits, its stored text and its fingerprint. */
export function readPageHits(
  url: string,
  page: Page,
  language: string,
  output: PageOutput,
): Fingerprint {
  const { analyser } = output;
  analyser.beginPage(stemmerFor(language));
  const fingerprint = readContent(page, output).finish(page.title);
  analyser.addText(page.chrome, HitType.chrome, Region.chrome, Region.chrome[0]);
  analyser.closeSpan(0);
  readTitle(page.title, analyser);
  readUrl(url, analyser);
  analyser.addSpan(page.description, HitType.meta, Region.meta);
  let position: number = Region.id[0];
  for (const id of page.ids) position = analyser.addSpan(id, HitType.id, Region.id, position);
  return fingerprint;
}

function readContent(
  page: Page,
  { analyser, pieces, text: stored }: PageOutput,
): FingerprintBuilder {
  const { styles, sections } = page;
  const fingerprint = new FingerprintBuilder();
  let type: number = HitType.plain;
  let style = 0;
  let section = 0;
  const closeSpan = (): void => analyser.closeSpan(type < FIRST_SHORT_TYPE ? 0 : undefined);
  scanner.reset(page.text || page.description);
  const { codes } = scanner;
  while (stored.words < MAX_CONTENT_WORDS && scanner.next()) {
    const { start, end, spaced } = scanner;
    if (!scanner.isWord) {
      if (codes[start] === NEWLINE) closeSpan();
      stored.addSeparator(pieces.use(analyser.separator(codes, start, end), false), spaced);
      continue;
    }
    for (; style < styles.length && styles[style] <= start; style += 2) {
      closeSpan();
      type = typeOfStyle[styles[style + 1]];
    }
    for (; section < sections.length && sections[section].start < end; section++) {
      const { fragment, start: from, end: to } = sections[section];
      const label = analyser.label(fragment.length > MAX_FRAGMENT_LENGTH ? '' : fragment);
      // A heading of no words, such as "* * *", ends before this one.
      stored.addSection(stored.words, to > Math.max(from, start), pieces.use(label, false));
    }
    const word = analyser.word(codes, start, end, 0);
    analyser.addHits(word, stored.words, type);
    fingerprint.add(analyser.hashOf(word));
    stored.addWord(pieces.use(word, true), spaced);
  }
  closeSpan();
  return fingerprint;
}

/** Each side of "Page | Site" is a span of its own, since either is a name. */
function readTitle(title: string, analyser: Analyser): void {
  let position: number = Region.title[0];
  for (const part of title.split(/ [-|–—·•»] /)) {
    position = analyser.addText(part, HitType.title, Region.title, position);
    analyser.closeSpan();
  }
}

function readUrl(url: string, analyser: Analyser): void {
  let position: number = Region.url[0];
  urlText(url).forEach((text, index) => {
    position = analyser.addText(text, HitType.url, Region.url, position);
    analyser.closeSpan(index === 1 ? undefined : LONG_SPAN);
  });
}
