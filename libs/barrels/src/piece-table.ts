import { randomInt } from 'node:crypto';
import { type ByteWriter, grow } from '@cooper/storage';

/** Numbers distinct stretches of text, without making a string of each. */
export class PieceTable {
  count = 0;
  /** Pairs of a hash and one more than a piece's number, by open addressing. */
  #slots = new Int32Array(2 * 4096);
  /** Each piece is its tag and then its code units. */
  #characters = new Uint16Array(16_384);
  #starts = new Int32Array(2048);
  /** Secret, so that no page can be written to make its words collide. */
  readonly #seed = randomInt(2 ** 30);

  /** The same text under another tag is another piece. A new piece gets the number `count`. */
  intern(text: Uint16Array, start: number, end: number, tag: number): number {
    let hash = this.#seed ^ tag;
    for (let i = start; i < end; i++) {
      hash = Math.imul(hash ^ text[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const slots = this.#slots;
    const characters = this.#characters;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const piece = slots[slot + 1] - 1;
      if (piece < 0) return this.#insert(text, start, end, tag, hash, slot);
      if (slots[slot] !== hash) continue;
      let at = this.#starts[piece];
      if (this.#starts[piece + 1] - at !== end - start + 1 || characters[at++] !== tag) continue;
      let i = start;
      while (i < end && characters[at++] === text[i]) i++;
      if (i === end) return piece;
    }
  }

  tagOf(piece: number): number {
    return this.#characters[this.#starts[piece]];
  }

  /** Appends the piece's length and code units as bytes. False, with nothing written, where one is above `most`. */
  copyBytes(piece: number, output: ByteWriter, most: number): boolean {
    const characters = this.#characters;
    const start = this.#starts[piece] + 1;
    const end = this.#starts[piece + 1];
    for (let i = start; i < end; i++) if (characters[i] > most) return false;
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

  #insert(
    text: Uint16Array,
    start: number,
    end: number,
    tag: number,
    hash: number,
    slot: number,
  ): number {
    const piece = this.count++;
    let at = this.#starts[piece];
    const characters = (this.#characters = grow(this.#characters, at + end - start + 1));
    characters[at++] = tag;
    for (let i = start; i < end; i++) characters[at++] = text[i];
    this.#starts = grow(this.#starts, piece + 2);
    this.#starts[piece + 1] = at;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = piece + 1;
    if (this.count * 4 > this.#slots.length) this.#rehash();
    return piece;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(old.length * 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
