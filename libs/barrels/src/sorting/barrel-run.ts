import { lowestBit } from '../hits/hit.ts';
import type { Barrel } from '../inverted/barrel.ts';
import type { ListBuffer, PostingBuffer } from '../inverted/posting-buffer.ts';
import { type PostingList, PostingsReader } from '../inverted/postings-reader.ts';
import { COUNT, ROW, TYPES } from '../inverted/skip-table.ts';
import { rangeStart, WORD_RANGES } from '../lexicon/word-ranges.ts';
import type { Run } from './run.ts';

const READ_BYTES = 1 << 18;

/** Reads word ranges of a barrel as a run. It uses the cursor of the barrel's word list. */
export class BarrelRun implements Run {
  key: string | undefined;
  readonly #barrel: Barrel;
  readonly #renumber: Int32Array | undefined;
  readonly #endKey: string | undefined;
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
    if (reader.holds(barrel, words.offset, end)) reader.forgetLists();
    else {
      const ahead = Math.min(words.offset + READ_BYTES, barrel.file.size('postings'));
      reader.clear();
      reader.load(barrel, words.offset, Math.max(end, ahead));
    }
    for (const list of reader.open(barrel, words)) {
      this.#copy(list, list.short ? postings.short : postings.full);
    }
    this.#settle(words.next());
  }

  #settle(found: boolean): void {
    const key = found ? this.#barrel.words.key : undefined;
    this.key =
      key !== undefined && this.#endKey !== undefined && key >= this.#endKey ? undefined : key;
  }

  #copy(list: PostingList, output: ListBuffer): void {
    const reader = this.#reader;
    const { blocks } = reader;
    for (let block = list.start; block < list.end; block += ROW) {
      const first = reader.decode(block);
      for (let index = 0; index < blocks[block + COUNT]; index++) {
        const old = reader.pages[first + index];
        const page = this.#renumber ? this.#renumber[old] : old;
        if (page < 0) continue;
        const row = output.begin(page);
        let types = 0;
        for (let rest = blocks[block + TYPES]; rest !== 0; rest &= rest - 1) {
          const type = lowestBit(rest);
          const count = (output.counts[row + type] = reader.countOf(block, index, type));
          if (count > 0) types |= 1 << type;
        }
        reader.copyHits(list, block, index, output.hits);
        output.end(types);
      }
    }
  }
}
