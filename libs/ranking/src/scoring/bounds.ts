import { LAST_PAGE, PAGE_BEFORE, ROW } from '@cooper/barrels';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { postings, type WordLists } from '../matching/word-lists.ts';
import { blockBound } from './counts.ts';
import { FIELD_OF_TYPE, lowestBit, type Model, ZONES_OF_FIELDS } from './model.ts';

/** Block bounds are summed over stripes of 256 pages, since the blocks of two lists never line up. */
export const STRIPE_SHIFT = 8;

/** Upper bounds on what a query's words add to the pages of one segment, from hits of some types. */
export class Bounds {
  /** By stripe: the most that all words add, with proximity and names. */
  readonly stripes: Float64Array;
  /** By step of `order`: the most that the words after that step add. */
  readonly after: number[];

  /** `order` gives the places in `query.scored` in the order that the words are scored. */
  constructor(query: CompiledQuery, segment: number, order: number[], types: number, model: Model) {
    const { scored, pairs, corpus } = query;
    const stripeCount = (corpus.segments[segment].documents.count >> STRIPE_SHIFT) + 1;
    const stripes = (this.stripes = new Float64Array(stripeCount));
    const own = new Float64Array(stripeCount);
    const zones = scored.map(() => 0);
    const steps = order.map((place) => {
      const { idf, lists } = scored[place];
      const fields = fieldsOf(lists[segment], types);
      zones[place] = ZONES_OF_FIELDS[fields];
      let cap = idf * model.nameCaps[zones[place]];
      for (const [first, second] of pairs) {
        if (first !== place && second !== place) continue;
        cap +=
          Math.min(scored[first].idf, scored[second].idf) *
          model.nearCaps[zones[first] & zones[second]];
      }
      let ceiling = 0;
      for (let rest = fields; rest !== 0; rest &= rest - 1)
        ceiling += model.fieldWeights[lowestBit(rest)];
      const everywhere = addBlockBounds(
        lists[segment],
        types,
        corpus.meanLength,
        model,
        own.fill(0),
      );
      let most = 0;
      for (let stripe = 0; stripe < stripeCount; stripe++) {
        const bound = idf * Math.min(ceiling, everywhere + own[stripe]) + cap;
        stripes[stripe] += bound;
        most = Math.max(most, bound);
      }
      return most;
    });
    this.after = steps.map((_, step) => steps.slice(step + 1).reduce((sum, most) => sum + most, 0));
  }
}

function fieldsOf(word: WordLists, types: number): number {
  let fields = 0;
  for (const list of word.lists) {
    for (let rest = list.types & types; rest !== 0; rest &= rest - 1)
      fields |= 1 << FIELD_OF_TYPE[lowestBit(rest)];
  }
  return fields;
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
