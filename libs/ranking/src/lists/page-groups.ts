import { type HitRuns, kindTerm, kindType, type PostingList } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import { hitReader, memory, postings } from './memory.ts';
import { OTHER_WORD } from './word-kind.ts';
import type { WordLists } from './word-lists.ts';

/** With more groups than this, one sort costs less than merging each. */
const MANY_GROUPS = 64;

/** One word's groups of hits in one page. */
export class PageGroups {
  size = 0;
  /** By group: its place in `memory.kinds` and `memory.worths`, and its number of hits. */
  kinds = new Int32Array(16);
  counts = new Int32Array(16);
  #blocks = new Int32Array(16);
  #indexes = new Int32Array(16);
  readonly #lists: PostingList[] = [];

  /** Looks in the lists that have some of these types. */
  find(word: WordLists, page: number, types: number): void {
    const stemmer = word.stemmers[page];
    const { lists } = word;
    const kinds = memory.kinds.values;
    let size = 0;
    for (let i = 0; i < lists.length; i++) {
      const { list, kindsAt, types: present, stemmers } = lists[i];
      if ((present & types) === 0 || ((stemmers >> stemmer) & 1) === 0) continue;
      if (!postings.find(list, page)) continue;
      const { block, from, to } = postings;
      if (size + to - from > this.kinds.length) this.#makeRoom(size + to - from);
      for (let index = from; index < to; index++) {
        const kind = kindsAt + postings.kindOf(block, index);
        if (kinds[kind] === OTHER_WORD) continue;
        this.kinds[size] = kind;
        this.counts[size] = postings.countOf(block, index);
        this.#blocks[size] = block;
        this.#indexes[size] = index;
        this.#lists[size++] = list;
      }
    }
    this.size = size;
  }

  /** Merges the hits of these types with those that `output` has. */
  addHits(types: number, output: HitRuns): void {
    const kinds = memory.kinds.values;
    // The largest group goes last, so that its hits move only once.
    let largest = -1;
    for (let group = 0; group < this.size; group++) {
      if (((types >> kindType(kinds[this.kinds[group]])) & 1) === 0) continue;
      const larger = largest < 0 || this.counts[group] > this.counts[largest];
      const smaller = larger ? largest : group;
      if (larger) largest = group;
      if (smaller >= 0) this.#decode(smaller, output);
    }
    if (largest >= 0) this.#decode(largest, output);
    if (this.size > MANY_GROUPS) output.sort();
  }

  #decode(group: number, output: HitRuns): void {
    const block = this.#blocks[group];
    const index = this.#indexes[group];
    const count = this.counts[group];
    const kind = memory.kinds.values[this.kinds[group]];
    const at = hitReader.locate(this.#lists[group], block) + postings.hitsStart(block, index);
    const width = postings.hitWidthOf(block, index);
    const { view } = hitReader;
    if (this.size > MANY_GROUPS)
      output.append(view, at, width, kindType(kind), count, kindTerm(kind));
    else output.add(view, at, width, kindType(kind), count, kindTerm(kind));
  }

  #makeRoom(room: number): void {
    this.kinds = grow(this.kinds, room);
    this.counts = grow(this.counts, room);
    this.#blocks = grow(this.#blocks, room);
    this.#indexes = grow(this.#indexes, room);
  }
}
