import { randomInt } from 'node:crypto';
import { grow } from '@cooper/storage';
import { bitsFor } from './bits.ts';
import { ENDS_SENTENCE } from './kind.ts';
import type { SymbolTable } from './symbol-table.ts';

/** Longer sentences are cut. */
const LENGTH_BITS = 6;
export const MAX_PHRASE_TOKENS = 1 << LENGTH_BITS;
/** A sentence becomes a phrase once its repeats come to this many tokens. */
const MIN_REPEATED_TOKENS = 12;

// These bound memory, in the sorter and the searcher. Past them, text is only compressed less.
const MAX_SEEN_BITS = 21;
const MAX_TOKENS_IN_PHRASES = 1 << 22;

/** The high bits of a hash choose its slot, so there they make way for a count. */
const COUNT_SHIFT = 27;
const MAX_COUNT = 15;
const CHECK = (1 << COUNT_SHIFT) - 1;

/** The number of slots is a power of two. */
const slotOf = (hash: number, slots: number): number => hash >>> Math.clz32(slots - 1);

/** Finds the sentences and lines that a segment repeats, so that each is stored once. */
export class Phrases {
  readonly #table: SymbolTable;
  /** The hashes of sentences, each with the number of times it was met. A newer one takes its slot. */
  readonly #seen: Int32Array;
  /** Pairs of a hash and a phrase, by open addressing. */
  readonly #slots: Int32Array;
  #room: number;
  /** Where each sentence of the page in hand ends, and its hash. */
  #ends = new Int32Array(1024);
  #hashes = new Int32Array(1024);
  /** Secret, so that no page can be written to make its sentences collide. */
  readonly #seed = randomInt(2 ** 30);

  /** The tables are sized for a segment of so many words. */
  constructor(table: SymbolTable, words: number) {
    const bits = Math.min(MAX_SEEN_BITS, bitsFor(Math.min(words, 2 ** 30) / 2 + 256));
    this.#table = table;
    this.#seen = new Int32Array(1 << bits);
    this.#slots = new Int32Array(1 << (bits - 1));
    this.#room = 0.6 * (this.#slots.length / 2);
  }

  /**
   * Puts phrases in place of their sentences, and returns the number of symbols left. Every page goes
   * through twice. While `learning`, phrases are made and the uses of symbols are counted; the second
   * time replaces the copies that came before their phrase.
   */
  replace(symbols: Int32Array, count: number, learning: boolean): number {
    const table = this.#table;
    const sentences = this.#split(symbols, count);
    const ends = this.#ends;
    const hashes = this.#hashes;
    this.#prefetch(sentences, learning);
    let kept = 0;
    for (let sentence = 0, start = 0; sentence < sentences; start = ends[sentence++]) {
      const end = ends[sentence];
      const phrase =
        end - start > 1 ? this.#find(symbols, start, end, hashes[sentence], learning) : 0;
      if (phrase > 0) symbols[kept++] = phrase;
      else for (let i = start; i < end; i++) symbols[kept++] = symbols[i];
    }
    const { uses } = table;
    if (learning) for (let i = 0; i < kept; i++) uses[symbols[i]]++;
    return kept;
  }

  /** Returns the number of sentences. It has no branch that waits for memory or is hard to predict. */
  #split(symbols: Int32Array, count: number): number {
    const { kinds } = this.#table;
    const ends = (this.#ends = grow(this.#ends, count + 1));
    const hashes = (this.#hashes = grow(this.#hashes, count + 1));
    const seed = this.#seed;
    let sentences = 0;
    let length = 0;
    for (let i = 0, hash = 0; i < count; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ symbols[i] ^ seed, 0x9e3779b1);
      ends[sentences] = i + 1;
      hashes[sentences] = hash;
      const ended = (kinds[symbols[i]] & ENDS_SENTENCE) | (++length >> LENGTH_BITS);
      sentences += ended;
      hash &= ended - 1;
      length &= ended - 1;
    }
    return length > 0 ? sentences + 1 : sentences;
  }

  /** Touches the sentences' slots, so that the processor fetches many at once. */
  #prefetch(sentences: number, learning: boolean): void {
    const hashes = this.#hashes;
    const slots = this.#slots;
    const seen = this.#seen;
    let sum = 0;
    for (let i = 0; i < sentences; i++) sum ^= slots[2 * slotOf(hashes[i], slots.length >> 1)];
    if (learning) for (let i = 0; i < sentences; i++) sum ^= seen[slotOf(hashes[i], seen.length)];
    hashes[sentences] = sum;
  }

  /** The sentence's phrase, or zero. */
  #find(tokens: Int32Array, start: number, end: number, hash: number, learning: boolean): number {
    const table = this.#table;
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = 2 * slotOf(hash, slots.length >> 1);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && table.standsFor(slots[slot + 1], tokens, start, end))
        return slots[slot + 1];
    }
    if (!learning || this.#room < 1 || table.phraseTokenCount > MAX_TOKENS_IN_PHRASES) return 0;
    const before = this.#meet(hash);
    if (before * (end - start) < MIN_REPEATED_TOKENS) return 0;

    const phrase = (slots[slot + 1] = table.addPhrase(tokens, start, end));
    slots[slot] = hash;
    this.#room--;
    table.moveUses(phrase, before);
    return phrase;
  }

  /** Counts a sentence, and returns how often it was met before. */
  #meet(hash: number): number {
    const seen = this.#seen;
    const slot = slotOf(hash, seen.length);
    const before = ((seen[slot] ^ hash) & CHECK) === 0 ? seen[slot] >> COUNT_SHIFT : 0;
    seen[slot] = (Math.min(MAX_COUNT, before + 1) << COUNT_SHIFT) | (hash & CHECK);
    return before;
  }
}
