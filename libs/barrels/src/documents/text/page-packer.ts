import { ByteWriter, grow } from '@cooper/storage';
import { bitsFor } from '../../bits-for.ts';
import { BitWriter } from './bits.ts';
import {
  COPY_LENGTH_BITS,
  COPY_REACH,
  distanceBits,
  MIN_COPY,
  type PageText,
  SECTION_FIELDS,
  STRIDE_SYMBOLS,
} from './page-layout.ts';
import { COPY } from './symbol-table.ts';
import type { Encoding } from './write-dictionary.ts';

const MAX_COPY = MIN_COPY + (1 << COPY_LENGTH_BITS) - 1;
const HASH_BITS = 12;
/** The offset of a symbol that was copied: out of reach from anywhere. */
const COPIED = -COPY_REACH - 1;

const lengthOf = (code: number): number => 31 - Math.clz32(code);

/** Encodes pages: see page-layout.ts. */
export class PagePacker {
  readonly #encoding: Encoding;
  readonly #codes = new BitWriter();
  readonly #tables = new BitWriter();
  readonly #output = new ByteWriter();
  /** By the hash of `MIN_COPY` symbols: where they last stood. Those of earlier pages do no harm. */
  readonly #latest = new Int32Array(1 << HASH_BITS);
  /** By place in the page: the offset of the symbol's code. */
  #offsets = new Int32Array(1024);
  /** The symbol's code, and the words up to and with it. */
  #pageCodes = new Int32Array(1024);
  #words = new Int32Array(1024);
  /** Pairs of a number of words and an offset. */
  #strides = new Int32Array(64);
  #stridesEnd = 0;

  constructor(encoding: Encoding) {
    this.#encoding = encoding;
  }

  /** Valid until the next call. */
  pack(page: PageText): Uint8Array {
    const words = this.#lookUp(page);
    this.#encode(page.count);
    this.#tabulate(page, bitsFor(words));
    const output = this.#output;
    output.clear();
    output.varint(words);
    output.varint(this.#stridesEnd / 2);
    output.varint(page.sectionsEnd / SECTION_FIELDS);
    output.varint(this.#codes.length);
    output.bytes(this.#tables.bytes());
    output.bytes(this.#codes.bytes());
    return output.view();
  }

  /** Returns the number of words. In a loop of their own, many look-ups wait for memory at once. */
  #lookUp({ symbols, count }: PageText): number {
    const { codes } = this.#encoding;
    const pageCodes = (this.#pageCodes = grow(this.#pageCodes, count + MIN_COPY));
    const wordsTo = (this.#words = grow(this.#words, count));
    let words = 0;
    for (let i = 0; i < count; i++) {
      pageCodes[i] = codes[symbols[i] & ~1];
      wordsTo[i] = words += codes[symbols[i] | 1];
    }
    return words;
  }

  /** Writes the codes, and notes the strides. */
  #encode(count: number): void {
    const codes = this.#pageCodes;
    const output = this.#codes;
    const latest = this.#latest;
    const offsets = (this.#offsets = grow(this.#offsets, count));
    const strides = (this.#strides = grow(this.#strides, 2 * Math.ceil(count / STRIDE_SYMBOLS)));
    output.reset(count);
    this.#stridesEnd = 0;
    for (let i = 0, nextStride = STRIDE_SYMBOLS; i < count;) {
      if (i >= nextStride) {
        strides[this.#stridesEnd++] = this.#words[i - 1];
        strides[this.#stridesEnd++] = output.length;
        nextStride += STRIDE_SYMBOLS;
      }
      const code = codes[i];
      const mixed = Math.imul(code, 0x9e3779b1) ^ Math.imul(codes[i + 1], 0x85ebca6b);
      const slot = Math.imul(mixed ^ codes[i + 2], 0x27d4eb2f) >>> (32 - HASH_BITS);
      const from = latest[slot];
      const copied = codes[from] === code ? this.#copy(from, i, count) : 0;
      if (copied > 0) i += copied;
      else {
        latest[slot] = i;
        offsets[i++] = output.length;
        this.#write(code);
      }
    }
  }

  /** Writes the symbols from `start` on as a copy of those at `from`, if that is shorter. Returns how many. */
  #copy(from: number, start: number, count: number): number {
    const codes = this.#pageCodes;
    const offsets = this.#offsets;
    const offset = this.#codes.length;
    if (from >= start || offset - offsets[from] > COPY_REACH) return 0;
    const most = Math.min(MAX_COPY, count - start, start - from);
    let length = 0;
    let saved = 0;
    while (
      length < most &&
      codes[from + length] === codes[start + length] &&
      offsets[from + length] !== COPIED
    ) {
      offsets[start + length] = COPIED;
      saved += lengthOf(codes[from + length++]);
    }
    const copy = this.#encoding.codes[COPY];
    const width = distanceBits(offset) + COPY_LENGTH_BITS;
    if (length < MIN_COPY || saved <= lengthOf(copy) + width) return 0;
    this.#write(copy);
    this.#codes.write(((offset - offsets[from]) << COPY_LENGTH_BITS) | (length - MIN_COPY), width);
    return length;
  }

  #write(code: number): void {
    const length = lengthOf(code);
    this.#codes.write(code ^ (1 << length), length);
  }

  #tabulate({ sections, sectionsEnd }: PageText, positionBits: number): void {
    const { numbers } = this.#encoding;
    const tables = this.#tables;
    tables.reset(this.#stridesEnd + sectionsEnd);
    for (let i = 0; i < this.#stridesEnd; i += 2) {
      tables.write(this.#strides[i], positionBits);
      tables.write(this.#strides[i + 1], bitsFor(this.#codes.length));
    }
    for (let i = 0; i < sectionsEnd; i += SECTION_FIELDS) {
      tables.write(sections[i], positionBits);
      tables.write(sections[i + 1], 1);
      tables.write(numbers[sections[i + 2] >> 1], bitsFor(numbers.length));
    }
  }
}
