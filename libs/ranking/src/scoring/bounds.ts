import { LAST_PAGE, PAGE_BEFORE, ROW } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { postings, type WordLists } from '../matching/word-lists.ts';
import { blockBound } from './counts.ts';
import { FIELDS_OF_TYPES, type Model, ZONES_OF_FIELDS } from './model.ts';

/** Block bounds are summed over stripes of 256 pages, since the blocks of two lists never line up. */
export const STRIPE_SHIFT = 8;

/** What one word can add to the pages of one segment from hits of some types, in units of its idf. */
interface WordBounds {
  zones: number;
  /** By stripe. */
  stripes: Float64Array;
  most: number;
}

/** Kept while the word's lists are open, by mask of types. */
const known = new WeakMap<WordLists, Map<number, WordBounds>>();

function boundsOf(
  word: WordLists,
  types: number,
  stripeCount: number,
  meanLength: number,
  model: Model,
): WordBounds {
  let byTypes = known.get(word);
  if (!byTypes) known.set(word, (byTypes = new Map()));
  let bounds = byTypes.get(types);
  if (bounds) return bounds;
  const fields = FIELDS_OF_TYPES[word.lists.reduce((all, list) => all | list.types, 0) & types];
  const ceiling = model.fieldCaps[fields] - model.nameCaps[ZONES_OF_FIELDS[fields]];
  const stripes = new Float64Array(stripeCount);
  const everywhere = addBlockBounds(word, types, meanLength, model, stripes);
  let most = 0;
  for (let stripe = 0; stripe < stripeCount; stripe++) {
    most = Math.max(most, (stripes[stripe] = Math.min(ceiling, everywhere + stripes[stripe])));
  }
  byTypes.set(types, (bounds = { zones: ZONES_OF_FIELDS[fields], stripes, most }));
  return bounds;
}

let sums = new Float64Array(0);

/** Upper bounds on what a query's words add to some pages of one segment, with proximity and names. */
export class Bounds {
  /** By stripe: the most that all words add. Valid until the next `Bounds` is made. */
  readonly stripes: Float64Array;
  /** The most that all words add anywhere. */
  readonly most: number;
  /** By step: the most that the words after it add. */
  readonly after: number[];

  /** Each step scores the word at that place of `order`, and only its hits of that step's `types` are bounded. */
  constructor(
    query: CompiledQuery,
    segment: number,
    order: number[],
    types: number[],
    model: Model,
  ) {
    const { scored, pairs, corpus } = query;
    const stripeCount = (corpus.segments[segment].documents.count >> STRIPE_SHIFT) + 1;
    const stripes = (this.stripes = sums = grow(sums, stripeCount).fill(0));
    const steps = order.map((place, step) => {
      const { idf, lists } = scored[place];
      const own = boundsOf(lists[segment], types[step], stripeCount, corpus.meanLength, model);
      let cap = model.nameCaps[own.zones];
      for (const [first, second] of pairs) {
        const other = first === place ? second : first;
        if ((first === place || second === place) && order.indexOf(other) < step)
          cap += model.nearCaps[own.zones];
      }
      for (let stripe = 0; stripe < stripeCount; stripe++)
        stripes[stripe] += idf * (own.stripes[stripe] + cap);
      return idf * (own.most + cap);
    });
    let total = 0;
    this.after = steps.map(() => 0);
    for (let step = steps.length - 1; step >= 0; total += steps[step--]) this.after[step] = total;
    this.most = total;
  }
}

/** Adds the bounds of long lists to their stripes, and returns the sum for lists of one block. */
function addBlockBounds(
  word: WordLists,
  types: number,
  meanLength: number,
  model: Model,
  stripes: Float64Array,
): number {
  let everywhere = 0;
  for (const { list, term, types: present } of word.lists) {
    if ((present & types) === 0) continue;
    if (list.end - list.start === ROW) {
      everywhere += blockBound(list.start, term.weight, meanLength, model);
      continue;
    }
    const { blocks } = postings;
    let shared = 0;
    for (let block = list.start; block < list.end; block += ROW) {
      const bound = blockBound(block, term.weight, meanLength, model);
      const first = (blocks[block + PAGE_BEFORE] + 1) >> STRIPE_SHIFT;
      const last = blocks[block + LAST_PAGE] >> STRIPE_SHIFT;
      // A stripe that the block before also reached takes the greater of their bounds.
      if (first !== blocks[block + PAGE_BEFORE] >> STRIPE_SHIFT) shared = 0;
      stripes[first] += Math.max(0, bound - shared);
      for (let stripe = first + 1; stripe <= last; stripe++) stripes[stripe] += bound;
      shared = first === last ? Math.max(shared, bound) : bound;
    }
  }
  return everywhere;
}
