import { COUNT, ROW } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { postings, type WordLists } from '../matching/word-lists.ts';
import { FIELDS_OF_TYPES, type Model, ZONES_OF_FIELDS } from './model.ts';

/** A word with less than this share of the query's idf is not read: its best case is granted to every page. */
const FAINT_SHARE = 0.01;
/** Steps past this one share its bit in `present`, which only loosens their bounds. */
const LAST_BIT = 30;

// By page.
let bounds = new Float64Array(0);
/** A bit for each step whose word the page has. */
let present = new Int32Array(0);
/** The fields that hold the word being read. */
let fields = new Uint16Array(0);

/**
 * Bounds each page's score by which fields hold which words, at a few nanoseconds a posting. Where
 * pages need not have every word, that is far tighter than any bound on a block.
 */
export class PageBounds {
  /** By page: the most that the words of the first `steps` add. Valid until the next is made. */
  readonly pages: Float64Array;
  readonly steps: number;

  constructor(query: CompiledQuery, segment: number, order: number[], model: Model) {
    const { scored, pairs, corpus } = query;
    const { count } = corpus.segments[segment].documents;
    this.pages = bounds = grow(bounds, count).fill(0, 0, count);
    present = grow(present, count).fill(0, 0, count);
    const faint = FAINT_SHARE * scored.reduce((sum, { idf }) => sum + idf, 0);
    this.steps = order.filter((place) => scored[place].idf >= faint).length;
    for (let step = 0; step < this.steps; step++) {
      const place = order[step];
      const partners = pairs
        .filter((pair) => pair.includes(place))
        .map(([first, second]) => order.indexOf(first === place ? second : first))
        .filter((other) => other < step)
        .map((other) => Math.min(other, LAST_BIT));
      fields = grow(fields, count).fill(0, 0, count);
      addWord(
        scored[place].lists[segment],
        scored[place].idf,
        Math.min(step, LAST_BIT),
        partners,
        model,
      );
    }
  }
}

function addWord(
  word: WordLists,
  idf: number,
  bit: number,
  partners: number[],
  model: Model,
): void {
  const { fieldCaps, nearCaps } = model;
  for (const { list } of word.lists) {
    for (let block = list.start; block < list.end; block += ROW) {
      const start = postings.decodeTypes(block);
      const { pages, types } = postings;
      for (let i = start, end = start + postings.blocks[block + COUNT]; i < end; i++) {
        const page = pages[i];
        const before = fields[page];
        const now = before | FIELDS_OF_TYPES[types[i]];
        if (now === before) continue;
        fields[page] = now;
        const others = (present[page] |= 1 << bit);
        let pairs = 0;
        for (let partner = 0; partner < partners.length; partner++)
          pairs += (others >> partners[partner]) & 1;
        const near = nearCaps[ZONES_OF_FIELDS[now]] - nearCaps[ZONES_OF_FIELDS[before]];
        bounds[page] += idf * (fieldCaps[now] - fieldCaps[before] + pairs * near);
      }
    }
  }
}
