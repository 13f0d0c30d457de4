import { grow } from '@cooper/storage';
import { bitsFor } from '../../bits-for.ts';
import { ENDS_SENTENCE } from './kind.ts';
import { mix, slotOf } from './run-table.ts';
import type { SymbolTable } from './symbol-table.ts';

/** Longer sentences are cut. */
const LENGTH_BITS = 6;
export const MAX_PHRASE_TOKENS = 1 << LENGTH_BITS;
/** A sentence becomes a phrase once its repeats come to this many tokens. */
const MIN_REPEATED_TOKENS = 16;

// These bound memory, in the sorter and the searcher. Past them, text is only compressed less.
const MAX_SEEN_BITS = 20;
const MAX_TABLE_SIZE = (1 << 22) - 2 * MAX_PHRASE_TOKENS;

/** The high bits of a hash choose its slot, so there they make way for a count. */
const COUNT_SHIFT = 27;
const MAX_COUNT = 15;
const CHECK = (1 << COUNT_SHIFT) - 1;

/**
 * Finds the sentences and lines that a segment repeats, so that each is stored once. Both its methods
 * put phrases in place of their sentences, and return the number of symbols left.
 */
export class Phrases {
  readonly #table: SymbolTable;
  /** The hashes of sentences, each with the number of times it was met. A newer one takes its slot. */
  readonly #seen: Int32Array;
  /** Where each sentence of the page in hand ends, and its hash. */
  #ends = new Int32Array(1024);
  #hashes = new Int32Array(1024);

  /** For a segment of about so many words. */
  constructor(table: SymbolTable, words: number) {
    this.#table = table;
    this.#seen = new Int32Array(1 << bitsFor(Math.min(words / 4 + 256, (1 << MAX_SEEN_BITS) - 1)));
  }

  /** The first time through the pages makes phrases, and counts the uses of symbols. */
  learn(symbols: Int32Array, count: number): number {
    const kept = this.#replace(symbols, count, true);
    this.#table.countUses(symbols, kept);
    return kept;
  }

  /** The second time catches the copies that came before their phrase. */
  apply(symbols: Int32Array, count: number): number {
    return this.#replace(symbols, count, false);
  }

  #replace(symbols: Int32Array, count: number, learning: boolean): number {
    const { phrases } = this.#table;
    const sentences = this.#split(symbols, count);
    const ends = this.#ends;
    const hashes = this.#hashes;
    phrases.prefetch(hashes, sentences);
    if (learning) this.#prefetch(sentences);
    let kept = 0;
    for (let sentence = 0, start = 0; sentence < sentences; start = ends[sentence++]) {
      const end = ends[sentence];
      const hash = hashes[sentence];
      let phrase = end - start > 1 ? phrases.find(hash, symbols, start, end) : 0;
      if (learning && phrase === 0 && end - start > 1)
        phrase = this.#meet(hash, symbols, start, end);
      if (phrase > 0) symbols[kept++] = phrase;
      else for (let i = start; i < end; i++) symbols[kept++] = symbols[i];
    }
    return kept;
  }

  /** Returns the number of sentences. It has no branch that is hard to predict. */
  #split(symbols: Int32Array, count: number): number {
    const ends = (this.#ends = grow(this.#ends, count + 1));
    const hashes = (this.#hashes = grow(this.#hashes, count + 1));
    let sentences = 0;
    let length = 0;
    for (let i = 0, hash = 0; i < count; i++) {
      hashes[sentences] = hash = mix(hash, symbols[i]);
      ends[sentences] = i + 1;
      const ended = (symbols[i] & ENDS_SENTENCE) | (++length >> LENGTH_BITS);
      sentences += ended;
      hash &= ended - 1;
      length &= ended - 1;
    }
    return length > 0 ? sentences + 1 : sentences;
  }

  /** As `RunTable.prefetch`. */
  #prefetch(sentences: number): void {
    const hashes = this.#hashes;
    const seen = this.#seen;
    let sum = 0;
    for (let i = 0; i < sentences; i++) sum ^= seen[slotOf(hashes[i], seen.length)];
    hashes[sentences] = sum;
  }

  /** Counts a sentence. Returns its new phrase where it has earned one, or else zero. */
  #meet(hash: number, tokens: Int32Array, start: number, end: number): number {
    const seen = this.#seen;
    const slot = slotOf(hash, seen.length);
    const before = ((seen[slot] ^ hash) & CHECK) === 0 ? seen[slot] >> COUNT_SHIFT : 0;
    seen[slot] = (Math.min(MAX_COUNT, before + 1) << COUNT_SHIFT) | (hash & CHECK);
    const earned = before * (end - start) >= MIN_REPEATED_TOKENS;
    return earned && this.#table.phrases.size < MAX_TABLE_SIZE
      ? this.#table.addPhrase(hash, tokens, start, end, before)
      : 0;
  }
}
