import {
  COUNT,
  FULL_TYPES_MASK,
  type HitRuns,
  LAST_PAGE,
  PAGE_BEFORE,
  type PostingList,
  PostingsReader,
  ROW,
  TYPES,
} from '@cooper/barrels';
import { NO_STEMMER } from '@cooper/words';
import { add, type Bitmap, has, next, size } from './bitmap.ts';
import type { FoundTerm } from './find-terms.ts';

/** The postings of recent queries' words. Queries are synchronous, so a thread needs only one. */
export const postings = new PostingsReader();

export interface TermList {
  list: PostingList;
  term: FoundTerm;
  /** A mask of the hit types in any of its blocks. */
  types: number;
}

export const ALL_TYPES = 0xffff;
export const SHORT_TYPES = ALL_TYPES & ~FULL_TYPES_MASK;

/** In hits that ranking has read, the capital bit says instead that the hit is the word as typed. */
export const EXACT = 1;

/** Neighbouring terms are read at once while they fit in this many bytes. */
const JOINT_READ = 24_576;

/** Searching a list for a page costs about as much as passing over this many postings. */
const PROBE_COST = 12;

/** All the lists that stand for one word of a query in one segment. */
export class WordLists {
  readonly terms: FoundTerm[];
  /** At least as many as match. */
  readonly pages: number;
  /** By page. */
  readonly stemmers: Uint8Array;
  #lists: TermList[] | undefined;
  /** By stemmer: the lists that its pages can be in. */
  readonly #byStemmer: TermList[][] = [];

  constructor(terms: FoundTerm[], stemmers: Uint8Array) {
    this.stemmers = stemmers;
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
    let wanted = -1;
    for (const { list, term, types: present } of this.lists) {
      if ((present & types) === 0 || (term.hidden && !withHidden)) continue;
      if (wanted < 0 && list.count > within.length) wanted = size(within);
      if (wanted >= 0 && wanted * PROBE_COST + within.length < list.count)
        probeList(list, target, within, types);
      else markList(list, target, within, types);
    }
  }

  /** Reads the word's hits of these types in one page, in order of position. */
  readHits(page: number, types: number, output: HitRuns): void {
    output.clear();
    this.addHits(page, types, output);
  }

  /** The same, merged with the hits that `output` has. */
  addHits(page: number, types: number, output: HitRuns): void {
    const stemmer = this.stemmers[page];
    const lists = (this.#byStemmer[stemmer] ??= this.lists.filter(
      ({ term }) => term.stemmer === stemmer || term.stemmer === NO_STEMMER,
    ));
    for (const { list, term, types: present } of lists) {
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
    // A lone block spans so many pages that looking for one would cost more than decoding it.
    if (list.end - list.start > ROW) {
      if (wanted <= blocks[block + PAGE_BEFORE])
        wanted = next(within, blocks[block + PAGE_BEFORE] + 1);
      if (wanted < 0) return;
      if (wanted > blocks[block + LAST_PAGE]) continue;
    }
    const present = blocks[block + TYPES];
    if ((present & types) === 0) continue;
    const everyPage = (present & ~types) === 0;
    const start = everyPage ? postings.decode(block) : postings.decodeTypes(block);
    const { pages } = postings;
    for (let i = start, end = start + blocks[block + COUNT]; i < end; i++) {
      const page = pages[i];
      if (everyPage || postings.types[i] & types)
        target[page >> 5] |= within[page >> 5] & (1 << page);
    }
  }
}

/** Marks a list by looking for each page in it, for when they are few and it is long. */
function probeList(list: PostingList, target: Bitmap, within: Bitmap, types: number): void {
  const { blocks } = postings;
  let block = list.start;
  for (let page = next(within, 0); page >= 0; page = next(within, page + 1)) {
    while (blocks[block + LAST_PAGE] < page) if ((block += ROW) === list.end) return;
    const index = has(target, page) ? -1 : findPage(block, page);
    if (index < 0) continue;
    const start = blocks[block + TYPES] & ~types ? postings.decodeTypes(block) : -1;
    if (start < 0 || postings.types[start + index] & types) add(target, page);
  }
}

/** The first place from `low` on, and before `high`, whose value is at least `value`; or else `high`. */
export function lowerBound(values: Int32Array, low: number, high: number, value: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    // All ones where the middle is too low. A branch here would be mispredicted half the time.
    const below = (values[middle] - value) >> 31;
    low += (middle + 1 - low) & below;
    high = middle + ((high - middle) & below);
  }
  return low;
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
  const at = lowerBound(pages, start, start + postings.blocks[block + COUNT] - 1, page);
  return pages[at] === page ? at - start : -1;
}
