import { COUNT, type PostingList, ROW } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { postings } from '../matching/word-lists.ts';
import { FIELDS_OF_TYPES, type Model, ZONES_OF_FIELDS } from './model.ts';

/** Steps past this one share its bit in `present`, which only loosens their bounds. */
const LAST_BIT = 30;

// By page.
let bounds = new Float64Array(0);
/** A bit for each step whose word the page has. */
let present = new Int32Array(0);
/** The fields that hold the word being read. */
let fields = new Uint16Array(0);

/**
 * Bounds each page's score by which fields hold which words, at a few nanoseconds a posting. That is
 * far tighter than the bound of a block. Each step reads only its lists of `types`, and the result, by
 * page, bounds what hits of those types add. It is valid until the next call.
 */
export function boundPages(
  query: CompiledQuery,
  segment: number,
  order: number[],
  types: number[],
  model: Model,
): Float64Array {
  const { scored, pairs, corpus } = query;
  const { count } = corpus.segments[segment].documents;
  bounds = grow(bounds, count).fill(0, 0, count);
  present = grow(present, count).fill(0, 0, count);
  order.forEach((place, step) => {
    const partners = pairs
      .filter((pair) => pair.includes(place))
      .map(([first, second]) => order.indexOf(first === place ? second : first))
      .filter((other) => other < step)
      .map((other) => Math.min(other, LAST_BIT));
    const lists = scored[place].lists[segment].lists.filter((list) => list.types & types[step]);
    if (lists.length > 0) fields = grow(fields, count).fill(0, 0, count);
    for (const { list } of lists)
      addList(list, scored[place].idf, Math.min(step, LAST_BIT), partners, model);
  });
  return bounds;
}

function addList(
  list: PostingList,
  idf: number,
  bit: number,
  partners: number[],
  model: Model,
): void {
  const { fieldCaps, nearCaps } = model;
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
