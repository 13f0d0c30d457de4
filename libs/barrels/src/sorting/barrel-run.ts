import { grow } from '@cooper/storage';
import type { Barrel } from '../inverted/barrel.ts';
import { packedBytes } from '../inverted/bit-packing.ts';
import { kindTerm, withTerm } from '../inverted/kind.ts';
import type { PostingBuffer } from '../inverted/posting-buffer.ts';
import { type PostingList, PostingsReader } from '../inverted/postings-reader.ts';
import { stemOfKey } from '../lexicon/term.ts';
import { rangeStart, WORD_RANGES } from '../lexicon/word-ranges.ts';
import type { Run } from './run.ts';

const READ_BYTES = 1 << 18;

// The list being copied, by group.
let pages = new Int32Array(256);
let places = new Int32Array(256);
let counts = new Int32Array(256);

/** Reads word ranges of a barrel as a run. It uses the cursor of the barrel's word list. */
export class BarrelRun implements Run {
  key: string | undefined;
  readonly #barrel: Barrel;
  readonly #renumber: Int32Array | undefined;
  readonly #endKey: string | undefined;
  /** The key of the term at the cursor. */
  #term = '';
  #lazyReader: PostingsReader | undefined;

  /** `renumber` gives each page's new ordinal, or -1 to drop it. */
  constructor(barrel: Barrel, from = 0, to = WORD_RANGES, renumber?: Int32Array) {
    this.#barrel = barrel;
    this.#renumber = renumber;
    this.#endKey = to < WORD_RANGES ? rangeStart(to) : undefined;
    this.#settle(barrel.words.seek(rangeStart(from)));
  }

  /** Made on demand, since most runs of a small merge are empty. */
  get #reader(): PostingsReader {
    return (this.#lazyReader ??= new PostingsReader());
  }

  take(postings: PostingBuffer): void {
    const barrel = this.#barrel;
    const reader = this.#reader;
    const { words } = barrel;
    const end = words.offset + words.postingBytes + words.hitBytes;
    if (reader.bytes.held(barrel, words.offset, end) >= 0) reader.forgetLists();
    else {
      const ahead = Math.min(words.offset + READ_BYTES, barrel.file.size('postings'));
      reader.clear();
      reader.bytes.load(barrel, words.offset, Math.max(end, ahead));
    }
    const lists = reader.open(barrel, words);
    const terms = [postings.term(this.#term)];
    let more = words.next();
    for (; more && words.postingBytes === 0; more = words.next())
      terms.push(postings.term(words.key));
    for (const list of lists) this.#copy(list, terms, postings);
    this.#settle(more);
  }

  #settle(found: boolean): void {
    if (found) this.#term = this.#barrel.words.key;
    const within = found && (this.#endKey === undefined || this.#term < this.#endKey);
    this.key = within ? stemOfKey(this.#term) : undefined;
  }

  /** `terms` gives the buffer's number for each of the stem's terms. */
  #copy(list: PostingList, terms: number[], output: PostingBuffer): void {
    const reader = this.#reader;
    const renumber = this.#renumber;
    const { buffer } = reader.bytes.input;
    pages = grow(pages, list.groups);
    places = grow(places, list.groups);
    counts = grow(counts, list.groups);
    reader.decode(list, pages, places, counts, 0);
    for (let block = list.start, group = 0, at = list.hitsAt; block < list.end; block++) {
      for (let index = 0, size = reader.groupsIn(block); index < size; index++, group++) {
        const page = renumber ? renumber[pages[group]] : pages[group];
        const kind = reader.kinds[list.kindsStart + places[group]];
        const count = counts[group] + 1;
        const width = reader.hitWidthOf(block, index);
        if (page >= 0)
          output.add(page, withTerm(kind, terms[kindTerm(kind)]), count, width, buffer, at);
        at += packedBytes(count, width);
      }
    }
  }
}
