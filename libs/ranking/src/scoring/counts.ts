import { COUNT, LAST_PAGE, MAX_COUNT, ROW, SHORTEST, TYPES, lowestBit } from '@cooper/barrels';
import { NO_STEMMER } from '@cooper/words';
import {
  findBlock,
  lowerBound,
  postings,
  type TermList,
  type WordLists,
} from '../matching/word-lists.ts';
import { BODY, FIELD_OF_TYPE, FIELDS, type Model } from './model.ts';

/** Pages are scored this many at a time. */
export const BATCH = 1024;

const WIDTH = FIELDS.length;

/** One word's hit counts by field, for a batch of pages in rising order. */
export class FieldCounts {
  /** For each page, a mask of the fields that it has counts in. */
  readonly fields = new Int32Array(BATCH);
  readonly #counts = new Float64Array(BATCH * WIDTH);
  /** The weight of the best form of the word in each field. */
  readonly #forms = new Float64Array(BATCH * WIDTH);

  gather(word: WordLists, types: number, pages: Int32Array, size: number, model: Model): void {
    this.fields.fill(0, 0, size);
    let stemmers = 1 << NO_STEMMER;
    for (let slot = 0; slot < size; slot++) stemmers |= 1 << word.stemmers[pages[slot]];
    for (const list of word.lists) {
      if (list.types & types && (stemmers >> list.term.stemmer) & 1)
        this.#gatherList(list, pages, size, model);
    }
  }

  count(slot: number, field: number): number {
    return this.#counts[slot * WIDTH + field];
  }

  /** What a field's count is worth, from 0 to 1. */
  factor(slot: number, field: number, bodySaturation: number, model: Model): number {
    const at = slot * WIDTH + field;
    const form = 1 - model.weights.typedForm * (1 - this.#forms[at]);
    return form * saturate(field, this.#counts[at], bodySaturation, model);
  }

  /** The word's score in a page, in units of its idf. */
  score(slot: number, bodySaturation: number, model: Model): number {
    let score = 0;
    for (let rest = this.fields[slot]; rest !== 0; rest &= rest - 1) {
      const field = lowestBit(rest);
      score += model.fieldWeights[field] * this.factor(slot, field, bodySaturation, model);
    }
    return score;
  }

  /** Leaps through the batch and the list in turn, each to the other's next page. */
  #gatherList({ list, term }: TermList, pages: Int32Array, size: number, model: Model): void {
    const { blocks } = postings;
    let slot = 0;
    for (
      let block = findBlock(list, pages[0]);
      block >= 0 && block < list.end && slot < size;
      block += ROW
    ) {
      if (pages[slot] > blocks[block + LAST_PAGE]) continue;
      const start = postings.decode(block);
      const end = start + blocks[block + COUNT];
      const listed = postings.pages;
      for (let at = start; at < end && slot < size;) {
        if (pages[slot] > listed[at]) at = leap(listed, at, end, pages[slot]);
        else if (pages[slot] < listed[at]) slot = leap(pages, slot, size, listed[at]);
        else this.#add(slot++, block, at++ - start, term.weight, model);
      }
    }
  }

  #add(slot: number, block: number, index: number, weight: number, model: Model): void {
    for (let rest = postings.blocks[block + TYPES]; rest !== 0; rest &= rest - 1) {
      const type = lowestBit(rest);
      const count = postings.countOf(block, index, type) * model.hitCounts[type] * weight;
      if (count === 0) continue;
      const field = FIELD_OF_TYPE[type];
      const at = slot * WIDTH + field;
      const seen = (this.fields[slot] >> field) & 1;
      this.fields[slot] |= 1 << field;
      this.#counts[at] = seen ? this.#counts[at] + count : count;
      if (!seen || weight > this.#forms[at]) this.#forms[at] = weight;
    }
  }
}

/** The first place after `from` whose page is at least `page`, or `end`. Strides double, as it is often near. */
function leap(pages: Int32Array, from: number, end: number, page: number): number {
  let low = from + 1;
  let stride = 1;
  for (; low + stride < end && pages[low + stride - 1] < page; stride *= 2) low += stride;
  return lowerBound(pages, low, Math.min(end, low + stride), page);
}

/** The first hits matter, and later ones less and less. */
function saturate(field: number, count: number, bodySaturation: number, model: Model): number {
  return count / (count + (field === BODY ? bodySaturation : model.saturations[field]));
}

const maxima = new Float64Array(WIDTH);

/** The most that a block adds to a word's score, in units of idf. Saturation is concave, so bounds of lists add. */
export function blockBound(
  block: number,
  weight: number,
  meanLength: number,
  model: Model,
): number {
  const { blocks } = postings;
  let fields = 0;
  for (let rest = blocks[block + TYPES]; rest !== 0; rest &= rest - 1) {
    const type = lowestBit(rest);
    const field = FIELD_OF_TYPE[type];
    const count = blocks[block + MAX_COUNT + type] * model.hitCounts[type] * weight;
    if (count === 0) continue;
    maxima[field] = (fields >> field) & 1 ? maxima[field] + count : count;
    fields |= 1 << field;
  }
  const saturation = model.bodySaturation(blocks[block + SHORTEST] / meanLength);
  let bound = 0;
  for (; fields !== 0; fields &= fields - 1) {
    const field = lowestBit(fields);
    bound += model.fieldWeights[field] * saturate(field, maxima[field], saturation, model);
  }
  return bound;
}
