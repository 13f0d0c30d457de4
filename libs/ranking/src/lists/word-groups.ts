import { kindType } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import { add, type Bitmap, has, next } from '../matching/bitmap.ts';
import { memory, postings } from './memory.ts';
import { PageGroups } from './page-groups.ts';
import { OTHER_WORD } from './word-kind.ts';
import type { WordLists } from './word-lists.ts';

/** What marking a group costs, against making its impact. */
const MARKING_SHARE = 1 / 3;

const found = new PageGroups();

/** One word's groups of hits in many pages, from all of its lists and in no order. */
export class WordGroups {
  size = 0;
  // By group.
  pages = new Int32Array(1024);
  /** Places in `memory.kinds` and `memory.worths`. */
  kinds = new Int32Array(1024);
  counts = new Int32Array(1024);

  /** Unpacks the lists that have some of these types. */
  readAll(word: WordLists, types: number): void {
    let size = 0;
    for (const { list, kindsAt, types: present } of word.lists) {
      if ((present & types) === 0) continue;
      const end = size + list.groups;
      this.#makeRoom(end);
      const { pages, kinds, counts } = this;
      const described = memory.kinds.values;
      postings.decode(list, pages, kinds, counts, size);
      for (let i = size; i < end; i++) {
        const kind = kindsAt + kinds[i];
        if (described[kind] === OTHER_WORD) continue;
        pages[size] = pages[i];
        kinds[size] = kind;
        counts[size++] = counts[i] + 1;
      }
    }
    this.size = size;
  }

  /** Looks for each of some pages, for when they are few and the lists are long. */
  readPages(word: WordLists, pages: Bitmap, types: number): void {
    this.size = 0;
    for (let page = next(pages, 0); page >= 0; page = next(pages, page + 1)) {
      found.find(word, page, types);
      this.#makeRoom(this.size + found.size);
      for (let group = 0; group < found.size; group++) {
        this.pages[this.size] = page;
        this.kinds[this.size] = found.kinds[group];
        this.counts[this.size++] = found.counts[group];
      }
    }
  }

  /** Adds to `target` the pages of `within` where a word has hits of these types. */
  mark(word: WordLists, types: number, target: Bitmap, within: Bitmap): void {
    const [probing, unpacking] = [word.probingCost(within), word.unpackingCost(types)];
    word.spent += Math.min(probing, unpacking) * MARKING_SHARE;
    if (probing < unpacking) this.readPages(word, within, types);
    else this.readAll(word, types);
    const { pages, kinds } = this;
    const described = memory.kinds.values;
    for (let i = 0; i < this.size; i++)
      if ((types >> kindType(described[kinds[i]])) & 1 && has(within, pages[i]))
        add(target, pages[i]);
  }

  #makeRoom(room: number): void {
    if (room <= this.pages.length) return;
    this.pages = grow(this.pages, room);
    this.kinds = grow(this.kinds, room);
    this.counts = grow(this.counts, room);
  }
}

/** Valid until the next read. */
export const wordGroups = new WordGroups();
