import { type HitRuns, kindTerm, kindType, type PostingList } from '@cooper/barrels';
import { type Bitmap, size } from '../matching/bitmap.ts';
import type { SegmentView } from '../segment-view.ts';
import type { FoundStem } from './find-stems.ts';
import { memory, postings } from './memory.ts';
import { PageGroups } from './page-groups.ts';
import { OTHER_WORD, wordKind } from './word-kind.ts';

/** A list as one word sees it. */
export interface WordList {
  list: PostingList;
  /** Where in `memory.kinds` and `memory.worths` the list's kinds are described. */
  kindsAt: number;
  /** A mask of the types of the word's groups in it. */
  types: number;
  /** A mask of the stemmers whose pages can have the word in it. */
  stemmers: number;
}

/** Neighbouring stems are read at once while they fit in this many bytes. */
const JOINT_READ = 24_576;

/** Roughly what the objects take that find a stem's terms, and later its lists. */
const STEM_BYTES = 300;
/** Looking for a page costs about as much as unpacking this many groups, and one more for each list. */
const PROBE_COST = 6;

const groups = new PageGroups();

/** All the lists that stand for one word of a query in one segment. */
export class WordLists {
  /** At least as many as match. */
  readonly pages: number = 0;
  /** Its pages for idf, each form discounted. In whole 64ths, so that sums are the same however pages are cut into segments. */
  readonly frequency: number = 0;
  /** By page. */
  readonly stemmers: Uint8Array;
  /** Names the word and the barrels that it is read from. */
  readonly key: string;
  /** The work that has been done on its lists without making all of its impacts. */
  spent = 0;
  #stems: FoundStem[];
  #lists: WordList[] | undefined;

  constructor(stems: FoundStem[], view: SegmentView, spelt: string) {
    this.key = `${view.barrelsId} ${spelt}`;
    this.stemmers = view.core.stemmers;
    this.#stems = stems;
    memory.charge(stems.length * STEM_BYTES);
    for (const { barrel, terms } of stems) {
      for (const term of terms) {
        if (!term || term.hidden) continue;
        this.pages += term.pages;
        if (barrel !== view.anchors)
          this.frequency += (term.pages * Math.round(term.weight * 64)) / 64;
      }
    }
  }

  get lists(): WordList[] {
    return (this.#lists ??= this.#open());
  }

  /** What it costs to unpack the lists that have these types, in groups. */
  unpackingCost(types: number): number {
    return this.lists.reduce((sum, each) => sum + (each.types & types ? each.list.groups : 0), 0);
  }

  /** What it costs to look for some pages one by one instead. */
  probingCost(pages: Bitmap): number {
    return size(pages) * (PROBE_COST + this.lists.length);
  }

  /** Reads the word's hits of these types in one page, in order of position. */
  readHits(page: number, types: number, output: HitRuns): void {
    output.clear();
    groups.find(this, page, types);
    groups.addHits(types, output);
  }

  #open(): WordList[] {
    const lists: WordList[] = [];
    this.#stems.forEach((stem, place, stems) => {
      loadWithNeighbours(stems, place);
      for (const list of memory.open(stem.barrel, stem)) {
        const seen = describeKinds(list, stem);
        if (seen.types !== 0) lists.push(seen);
      }
    });
    this.#stems = [];
    return lists;
  }
}

function loadWithNeighbours(stems: FoundStem[], first: number): void {
  const { barrel, offset, postingBytes } = stems[first];
  let end = offset;
  let next = first;
  for (
    ;
    next < stems.length && stems[next].barrel === barrel && stems[next].offset >= end;
    next++
  ) {
    const after = stems[next].offset + stems[next].postingBytes + stems[next].hitBytes;
    if (after - offset > JOINT_READ) break;
    end = after;
  }
  if (next > first + 1 && postings.bytes.held(barrel, offset, offset + postingBytes) < 0)
    postings.bytes.load(barrel, offset, end);
}

function describeKinds(list: PostingList, { terms, stemmers }: FoundStem): WordList {
  const count = list.kindsEnd - list.kindsStart;
  const kindsAt = memory.kinds.take(count);
  memory.worths.take(count);
  let types = 0;
  for (let i = 0; i < count; i++) {
    const kind = postings.kinds[list.kindsStart + i];
    const term = terms.at(kindTerm(kind));
    memory.kinds.values[kindsAt + i] = term ? wordKind(kind, term.exact) : OTHER_WORD;
    if (!term) continue;
    memory.worths.values[kindsAt + i] = term.weight;
    types |= 1 << kindType(kind);
  }
  return { list, kindsAt, types, stemmers };
}
