import { ByteReader, ByteWriter, grow } from '@cooper/storage';
import type { ForwardBarrel } from '../forward/forward-barrels.ts';
import { PieceTable } from '../piece-table.ts';
import { keyedRun, type Run } from './run.ts';

/** Rough costs in memory, beside the hits themselves. */
const BYTES_PER_POSTING = 20;
const BYTES_PER_WORD = 80;

/**
 * Blocked sort-based indexing: as many forward barrels as fit in memory, with their dictionaries
 * joined and their postings sorted by wordID.
 */
export class Basket {
  readonly #wordIds = new PieceTable();
  /** By wordID. */
  #keys: string[] = [];
  readonly #postings = new ByteWriter();
  /** Three numbers a posting: its wordID, its page and where it starts in `#postings`. */
  #entries = new Int32Array(3 * 1024);
  #count = 0;

  get bytes(): number {
    return (
      this.#postings.length + this.#count * BYTES_PER_POSTING + this.#keys.length * BYTES_PER_WORD
    );
  }

  /** `renumber` gives each page's ordinal in the segment, or -1 to drop it. */
  add(barrel: ForwardBarrel, renumber: Int32Array): void {
    const wordIds = this.#joinDictionary(barrel);
    const base = this.#postings.length;
    this.#postings.bytes(barrel.postings);
    const entries = (this.#entries = grow(this.#entries, (this.#count + barrel.count) * 3));
    let at = this.#count * 3;
    barrel.forEach((page, wordId, offset) => {
      if (renumber[page] < 0) return;
      entries[at++] = wordIds[wordId];
      entries[at++] = renumber[page];
      entries[at++] = base + offset;
    });
    this.#count = at / 3;
  }

  /** Empties the basket into a run, which must be read before the next `add`. */
  invert(): Run {
    const entries = this.#entries;
    const keys = this.#keys;
    const wordIds = [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
    const starts = new Int32Array(keys.length + 2);
    for (let i = 0; i < this.#count; i++) starts[entries[i * 3] + 2]++;
    for (let id = 2; id < starts.length; id++) starts[id] += starts[id - 1];
    const sorted = new Int32Array(this.#count * 2);
    for (let i = 0; i < this.#count; i++) {
      const to = starts[entries[i * 3] + 1]++ * 2;
      sorted[to] = entries[i * 3 + 1];
      sorted[to + 1] = entries[i * 3 + 2];
    }
    const input = new ByteReader(this.#postings.view());
    if (keys.length > 0) this.#wordIds.clear();
    this.#keys = [];
    this.#postings.clear();
    this.#count = 0;
    return keyedRun(
      wordIds.map((id) => keys[id]),
      (index, term, postings) => {
        const id = wordIds[index];
        for (let i = starts[id]; i < starts[id + 1]; i++) {
          input.position = sorted[i * 2 + 1];
          postings.read(sorted[i * 2], term, input);
        }
      },
    );
  }

  /** By the barrel's wordIDs, gives the basket's. Only a word that is new to it is made a string. */
  #joinDictionary({ words, dictionary }: ForwardBarrel): Int32Array {
    const wordIds = new Int32Array(words);
    const input = new ByteReader(dictionary);
    const codes = new Uint16Array(dictionary);
    const text = dictionary.toString('latin1');
    for (let word = 0; word < words; word++) {
      const length = input.varint();
      const start = input.position;
      const end = (input.position += length);
      wordIds[word] = this.#wordIds.intern(codes, start, end, 0);
      if (wordIds[word] === this.#keys.length) this.#keys.push(text.slice(start, end));
    }
    return wordIds;
  }
}
