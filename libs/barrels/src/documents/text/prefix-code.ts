// A canonical prefix code. Symbols are numbered from the shortest code to the longest, so the number
// of codes of each length says it all.

import { MAX_BITS } from './bits.ts';

/** Frequencies are told apart to this fraction of a bit. */
const STEPS = 8;
/** Decoding looks up this many bits at once. */
const LOOKUP_BITS = 12;

/** The length of each symbol's code, close to Huffman's but with no sorting. Zero where it is unused. */
export function codeLengths(uses: ArrayLike<number>): Uint8Array {
  const levels = new Uint16Array(uses.length);
  const symbolsAt: number[] = [];
  let total = 1;
  for (let symbol = 0; symbol < uses.length; symbol++) {
    if (uses[symbol] === 0) continue;
    const level = (levels[symbol] = Math.floor(STEPS * Math.log2(uses[symbol])));
    while (symbolsAt.length <= level) symbolsAt.push(0);
    symbolsAt[level]++;
    total += uses[symbol];
  }
  // From a bit below the ideal lengths, all grow a step at a time until the codes fit.
  let top = Math.floor(STEPS * Math.log2(total)) - STEPS;
  const lengthAt = (level: number): number =>
    Math.min(MAX_BITS, Math.max(1, Math.ceil((top - level) / STEPS)));
  while (symbolsAt.reduce((room, count, level) => room - count / 2 ** lengthAt(level), 1) < 0)
    top++;
  const byLevel = symbolsAt.map((_, level) => lengthAt(level));
  const lengths = new Uint8Array(uses.length);
  for (let symbol = 0; symbol < uses.length; symbol++)
    if (uses[symbol] > 0) lengths[symbol] = byLevel[levels[symbol]];
  return lengths;
}

export class PrefixCode {
  /** By length: what a symbol's number exceeds its code by. */
  readonly #offsets = new Int32Array(MAX_BITS + 1);
  /** By length: the first window that starts with a longer code. */
  readonly #limits = new Int32Array(MAX_BITS + 1);
  /** By a window's first bits: the least length that its code can have. */
  readonly #shortest = new Uint8Array(1 << LOOKUP_BITS);

  /** `counts` has the number of codes of each length, from zero to `MAX_BITS`. */
  constructor(counts: number[]) {
    for (let length = 1, code = 0, symbol = 0; length <= MAX_BITS; length++, code *= 2) {
      this.#offsets[length] = symbol - code;
      symbol += counts[length];
      code += counts[length];
      this.#limits[length] = code << (MAX_BITS - length);
    }
    this.#limits[MAX_BITS] = 1 << MAX_BITS;
    for (let start = 0, length = 1; start < this.#shortest.length; start++) {
      while (start << (MAX_BITS - LOOKUP_BITS) >= this.#limits[length]) length++;
      this.#shortest[start] = length;
    }
  }

  codeOf(symbol: number, length: number): number {
    return symbol - this.#offsets[length];
  }

  /** Of the code at the start of a window of `MAX_BITS` bits. */
  lengthOf(window: number): number {
    let length = this.#shortest[window >> (MAX_BITS - LOOKUP_BITS)];
    while (window >= this.#limits[length]) length++;
    return length;
  }

  symbolOf(window: number, length: number): number {
    return (window >> (MAX_BITS - length)) + this.#offsets[length];
  }
}
