import { randomInt } from 'node:crypto';
import { type ByteWriter, grow } from '@cooper/storage';

// A slot is a key of three integers, then one more than its piece's number. A short piece of Latin-1
// is its own key, after its tag, so that finding it reads one line of the processor's cache. The key
// of any other is its hash, its length and `HASHED`.
const SLOT = 4;
const NUMBER = 3;
const MAX_INLINE_LENGTH = 11;
const HASHED = -1;
const MOST_LOAD = 0.7;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Numbers distinct stretches of text, without making a string of each. */
export class PieceTable {
  count = 0;
  /** By open addressing. */
  #slots = new Int32Array(SLOT * 2048);
  /** Each piece is its tag and then its code units. */
  #characters = new Uint16Array(16_384);
  #starts = new Int32Array(2048);
  /** Secret, so that no page can be written to make its words collide. */
  readonly #seed = randomInt(2 ** 30);

  /**
   * The same text under another 16-bit tag is another piece. Tags below 254 are the fastest.
   * A new piece gets the number `count`.
   */
  intern(text: Uint16Array, start: number, end: number, tag: number): number {
    let low = tag + 1;
    let middle = 0;
    let high = 0;
    // Over a byte where the tag does not fit, or would make `HASHED`.
    let bits = tag + 2;
    const isShort = end - start <= MAX_INLINE_LENGTH;
    for (let i = start; isShort && i < end; i++) {
      high = (high << 8) | (middle >>> 24);
      middle = (middle << 8) | (low >>> 24);
      low = (low << 8) | text[i];
      bits |= text[i];
    }
    if (!isShort || bits > 0xff) {
      low = this.#seed ^ tag;
      for (let i = start; i < end; i++) low = mix(low, text[i]);
      middle = end - start;
      high = HASHED;
    }

    const slots = this.#slots;
    const mask = slots.length - SLOT;
    for (let slot = this.#home(low, middle, high) & mask; ; slot = (slot + SLOT) & mask) {
      const piece = slots[slot + NUMBER] - 1;
      if (piece < 0) {
        slots[slot] = low;
        slots[slot + 1] = middle;
        slots[slot + 2] = high;
        slots[slot + NUMBER] = this.count + 1;
        return this.#append(text, start, end, tag);
      }
      const difference =
        (slots[slot] ^ low) | (slots[slot + 1] ^ middle) | (slots[slot + 2] ^ high);
      if (difference === 0 && (high !== HASHED || this.#spells(piece, text, start, end, tag))) {
        return piece;
      }
    }
  }

  /** Appends the piece's length and bytes. False, with nothing written, where it is not ASCII. */
  copyAscii(piece: number, output: ByteWriter): boolean {
    const characters = this.#characters;
    const start = this.#starts[piece] + 1;
    const end = this.#starts[piece + 1];
    for (let i = start; i < end; i++) if (characters[i] > 0x7f) return false;
    output.varint(end - start);
    output.reserve(end - start);
    for (let i = start; i < end; i++) output.buffer[output.length++] = characters[i];
    return true;
  }

  /** A string of its own: a slice would keep the whole page in memory. */
  textOf(piece: number): string {
    const codes = this.#characters.subarray(this.#starts[piece] + 1, this.#starts[piece + 1]);
    return String.fromCharCode.apply(null, codes as unknown as number[]);
  }

  clear(): void {
    this.count = 0;
    this.#slots.fill(0);
  }

  #home(low: number, middle: number, high: number): number {
    return mix(mix(mix(mix(this.#seed, high), middle), low), 0);
  }

  /** For a piece of the same length. */
  #spells(piece: number, text: Uint16Array, start: number, end: number, tag: number): boolean {
    const characters = this.#characters;
    let at = this.#starts[piece];
    let difference = characters[at++] ^ tag;
    for (let i = start; i < end; i++) difference |= characters[at++] ^ text[i];
    return difference === 0;
  }

  #append(text: Uint16Array, start: number, end: number, tag: number): number {
    const piece = this.count++;
    let at = this.#starts[piece];
    const characters = (this.#characters = grow(this.#characters, at + end - start + 1));
    characters[at++] = tag;
    for (let i = start; i < end; i++) characters[at++] = text[i];
    this.#starts = grow(this.#starts, piece + 2);
    this.#starts[piece + 1] = at;
    if (this.count * SLOT > this.#slots.length * MOST_LOAD) this.#rehash();
    return piece;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(old.length * 2));
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + NUMBER] === 0) continue;
      let slot = this.#home(old[from], old[from + 1], old[from + 2]) & mask;
      while (slots[slot + NUMBER] !== 0) slot = (slot + SLOT) & mask;
      for (let i = 0; i < SLOT; i++) slots[slot + i] = old[from + i];
    }
  }
}
