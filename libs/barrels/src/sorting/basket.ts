import { ByteReader, ByteWriter, grow } from '@cooper/storage';
import type { ForwardBarrel } from '../forward/forward-barrels.ts';
import { keyedRun, type Run } from './run.ts';

/** Rough costs in memory, beside the hits themselves. */
const BYTES_PER_POSTING = 20;
const BYTES_PER_WORD = 80;

/**
 * Blocked sort-based indexing: as many forward barrels as fit in memory, with their dictionaries
 * joined and their postings sorted by wordID.
 */
export class Basket {
  readonly #wordIds = new Map<string, number>();
  readonly #postings = new ByteWriter();
  /** Three numbers a posting: its wordID, its page and where it starts in `#postings`. */
  #entries = new Int32Array(3 * 1024);
  #count = 0;

  get bytes(): number {
    return (
      this.#postings.length + this.#count * BYTES_PER_POSTING + this.#wordIds.size * BYTES_PER_WORD
    );
  }

  /** `renumber` gives each page's ordinal in the segment, or -1 to drop it. */
  add(barrel: ForwardBarrel, renumber: Int32Array): void {
    const wordIds = barrel.keys.map((key) => {
      let id = this.#wordIds.get(key);
      if (id === undefined) this.#wordIds.set(key, (id = this.#wordIds.size));
      return id;
    });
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
    const keys = [...this.#wordIds.keys()].sort();
    const wordIds = keys.map((key) => this.#wordIds.get(key)!);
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
    this.#wordIds.clear();
    this.#postings.clear();
    this.#count = 0;
    return keyedRun(keys, (index, term, postings) => {
      const id = wordIds[index];
      for (let i = starts[id]; i < starts[id + 1]; i++) {
        input.position = sorted[i * 2 + 1];
        postings.read(sorted[i * 2], term, input);
      }
    });
  }
}
