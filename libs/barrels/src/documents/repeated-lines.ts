import type { StoredText } from './stored-text.ts';

/** Pages of a site that are sampled. Hash order makes the first ones a fair sample. */
const SAMPLE_PAGES = 100;
/** A line is the site's, not a page's, where this many sampled pages and this share of them have it. */
const MIN_PAGES = 5;
const MIN_SHARE = 0.2;
/** Bounds memory. The sites met first are likely the largest. */
const MAX_SITES = 200;
/** Lines looked at from each end of a page. */
const EDGE_LINES = 24;

export interface Pieces {
  /** The segment's number for each piece of the text. */
  numbers: Int32Array;
  /** By the segment's number. */
  isWord: Uint8Array;
  lineBreak: number;
}

interface Line {
  hash: number;
  words: number;
}

/** The first lines of a decoded text or, with a `step` of -1, its last lines from the end. */
function* edgeLines({ codes, count }: StoredText, pieces: Pieces, step: 1 | -1): Generator<Line> {
  let line: Line = { hash: step, words: 0 };
  for (
    let i = step > 0 ? 0 : count - 1, lines = 0;
    i >= 0 && i < count && lines < EDGE_LINES;
    i += step
  ) {
    const piece = pieces.numbers[codes[i] >> 1];
    if (piece === pieces.lineBreak) {
      yield line;
      line = { hash: step, words: 0 };
      lines++;
    } else {
      line.hash = (Math.imul(line.hash ^ (line.hash >>> 15), 0x9e3779b1) + piece + 1) | 0;
      line.words += pieces.isWord[piece];
    }
  }
}

/** Finds the banners and footers that a site repeats with no markup to tell them by. */
export class RepeatedLines {
  readonly #sites = new Map<string, { pages: number; counts: Map<number, number> }>();

  /** Offers each page in turn. `decode` is called for those that are sampled. */
  sample(origin: string, pieces: Pieces, decode: () => StoredText): void {
    let site = this.#sites.get(origin);
    if (!site && this.#sites.size < MAX_SITES)
      this.#sites.set(origin, (site = { pages: 0, counts: new Map() }));
    if (!site || site.pages === SAMPLE_PAGES) return;
    site.pages++;
    const text = decode();
    const lines = [...edgeLines(text, pieces, 1), ...edgeLines(text, pieces, -1)];
    for (const hash of new Set(lines.map((line) => line.hash)))
      site.counts.set(hash, (site.counts.get(hash) ?? 0) + 1);
  }

  /** How many words at one end of a page are in repeated lines. */
  wordsAtEdge(origin: string, text: StoredText, pieces: Pieces, step: 1 | -1): number {
    const site = this.#sites.get(origin);
    if (!site) return 0;
    let words = 0;
    for (const line of edgeLines(text, pieces, step)) {
      if ((site.counts.get(line.hash) ?? 0) < Math.max(MIN_PAGES, site.pages * MIN_SHARE)) break;
      words += line.words;
    }
    return words;
  }
}
