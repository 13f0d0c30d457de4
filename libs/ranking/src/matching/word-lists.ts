import {
  COUNT,
  type HitRuns,
  LAST_PAGE,
  PAGE_BEFORE,
  type PostingList,
  PostingsReader,
  ROW,
  TYPES,
} from '@cooper/barrels';
import { type Bitmap, next } from './bitmap.ts';
import type { FoundTerm } from './find-terms.ts';

/** The postings of the query being run. Queries are synchronous, so a thread needs only one. */
export const postings = new PostingsReader();

export interface TermList {
  list: PostingList;
  term: FoundTerm;
  /** A mask of the hit types in any of its blocks. */
  types: number;
}

export const ALL_TYPES = 0xffff;

/** In hits that ranking has read, the capital bit says instead that the hit is the word as typed. */
export const EXACT = 1;

/** Neighbouring terms are read at once while they fit in this many bytes. */
const JOINT_READ = 24_576;

/** All the lists that stand for one word of a query in one segment. */
export class WordLists {
  readonly terms: FoundTerm[];
  /** At least as many as match. */
  readonly pages: number;
  #lists: TermList[] | undefined;

  constructor(terms: FoundTerm[]) {
    this.terms = terms;
    let pages = 0;
    for (const term of terms) if (!term.hidden) pages += term.pages;
    this.pages = pages;
  }

  get lists(): TermList[] {
    return (this.#lists ??= this.#open());
  }

  /** Adds to `target` the pages of `within` that have hits of these types. Other blocks stay packed. */
  mark(target: Bitmap, within: Bitmap, types: number, withHidden: boolean): void {
    for (const { list, term, types: present } of this.lists) {
      if ((present & types) !== 0 && (withHidden || !term.hidden))
        markList(list, target, within, types);
    }
  }

  /** Reads the word's hits of these types in one page, in order of position. */
  readHits(page: number, types: number, output: HitRuns): void {
    output.clear();
    for (const { list, term, types: present } of this.lists) {
      if ((present & types) === 0) continue;
      const block = findBlock(list, page);
      const index = block < 0 ? -1 : findPage(block, page);
      if (index >= 0) postings.readHits(list, block, index, types, output, term.exact ? EXACT : 0);
    }
  }

  #open(): TermList[] {
    const { terms } = this;
    const lists: TermList[] = [];
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i];
      const { barrel, offset } = term;
      let end = offset;
      for (
        let j = i;
        j < terms.length && terms[j].barrel === barrel && terms[j].offset >= end;
        j++
      ) {
        const after = terms[j].offset + terms[j].postingBytes + terms[j].hitBytes;
        if (after - offset > JOINT_READ) break;
        end = after;
      }
      if (end > offset && !postings.holds(barrel, offset, offset + term.postingBytes))
        postings.load(barrel, offset, end);
      for (const list of postings.open(barrel, term)) {
        let types = 0;
        for (let block = list.start; block < list.end; block += ROW)
          types |= postings.blocks[block + TYPES];
        lists.push({ list, term, types });
      }
    }
    return lists;
  }
}

function markList(list: PostingList, target: Bitmap, within: Bitmap, types: number): void {
  const { blocks } = postings;
  let wanted = -1;
  for (let block = list.start; block < list.end; block += ROW) {
    const count = blocks[block + COUNT];
    // A sparse block spans so many pages that looking for one would cost more than decoding it.
    if (list.end - list.start > ROW) {
      if (wanted <= blocks[block + PAGE_BEFORE])
        wanted = next(within, blocks[block + PAGE_BEFORE] + 1);
      if (wanted < 0) return;
      if (wanted > blocks[block + LAST_PAGE]) continue;
    }
    const present = blocks[block + TYPES];
    if ((present & types) === 0) continue;
    const start = postings.decode(block);
    const { pages } = postings;
    const everyPage = (present & ~types) === 0;
    for (let i = 0; i < count; i++) {
      const page = pages[start + i];
      if (everyPage || postings.hasTypes(block, i, types))
        target[page >> 5] |= within[page >> 5] & (1 << page);
    }
  }
}

/** The first block that does not end before the page, or -1. */
export function findBlock(list: PostingList, page: number): number {
  const { blocks } = postings;
  if (blocks[list.end - ROW + LAST_PAGE] < page) return -1;
  let low = 0;
  for (let high = (((list.end - list.start) / ROW) | 0) - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (blocks[list.start + middle * ROW + LAST_PAGE] < page) low = middle + 1;
    else high = middle;
  }
  return list.start + low * ROW;
}

/** The page's place in the block, or -1. */
export function findPage(block: number, page: number): number {
  const start = postings.decode(block);
  const { pages } = postings;
  let low = start;
  for (let high = start + postings.blocks[block + COUNT] - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (pages[middle] < page) low = middle + 1;
    else high = middle;
  }
  return pages[low] === page ? low - start : -1;
}
