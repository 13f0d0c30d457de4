// The pieces of a documents file, in the order of their numbers: each is a byte that is 1 for a word,
// then its UTF-8 with a varint length. A segment numbers the commonest first, for short codes.

import {
  ByteReader,
  ByteWriter,
  grow,
  type SectionReader,
  type SectionWriter,
} from '@cooper/storage';
import type { PieceTable } from '../piece-table.ts';
import { writeSection } from '../sections.ts';

/** Longer than any piece or fragment. */
const widened = new Uint16Array(1024);
const IDEOGRAPHIC_FULL_STOP = 0xe38082;

export class PieceListWriter {
  readonly #output = new ByteWriter();
  #count = 0;

  /** Returns its number. The table holds text, or else the bytes that `PieceList.addTo` put there. */
  add(table: PieceTable, piece: number, isWord: boolean, holds: 'text' | 'bytes'): number {
    const output = this.#output;
    output.byte(Number(isWord));
    if (!table.copyBytes(piece, output, holds === 'text' ? 0x7f : 0xff))
      output.string(table.textOf(piece));
    return this.#count++;
  }

  write(file: SectionWriter): void {
    writeSection(file, 'pieces', this.#output.view());
  }

  clear(): void {
    this.#output.clear();
    this.#count = 0;
  }
}

export class PieceList {
  readonly count: number;
  /** By piece: 1 for a word. */
  readonly isWord: Uint8Array;
  readonly #input: ByteReader;
  readonly #starts: Uint32Array;

  constructor(file: SectionReader) {
    const input = (this.#input = new ByteReader(file.readAll('pieces')));
    let starts = new Uint32Array(1024);
    let count = 0;
    for (; !input.done; count++) {
      starts = grow(starts, count + 1);
      starts[count] = ++input.position;
      const length = input.varint();
      input.position += length;
    }
    this.count = count;
    this.#starts = starts.slice(0, count);
    this.isWord = new Uint8Array(count);
    for (let piece = 0; piece < count; piece++)
      this.isWord[piece] = input.buffer[starts[piece] - 1];
  }

  text(piece: number): string {
    this.#input.position = this.#starts[piece];
    return this.#input.string();
  }

  /** The piece's number in a table that holds a byte in each code unit, tagged 1 for a word. */
  addTo(table: PieceTable, piece: number): number {
    const size = this.size(piece);
    const { buffer, position } = this.#input;
    for (let i = 0; i < size; i++) widened[i] = buffer[position + i];
    return table.intern(widened, 0, size, this.isWord[piece]);
  }

  /** In bytes. */
  size(piece: number): number {
    this.#input.position = this.#starts[piece];
    return this.#input.varint();
  }

  /** Whether a line or a sentence ends with the piece. */
  endsSentence(piece: number, spaced: boolean): boolean {
    if (this.isWord[piece]) return false;
    const { buffer } = this.#input;
    const end = this.size(piece) + this.#input.position;
    const last = buffer[end - 1];
    if (last === 0x0a || (spaced && (last === 0x2e || last === 0x21 || last === 0x3f))) return true;
    return last === 0x82 && buffer.readUIntBE(end - 3, 3) === IDEOGRAPHIC_FULL_STOP;
  }

  isLineBreak(piece: number): boolean {
    const start = this.#starts[piece];
    return this.#input.buffer[start + 1] === 0x0a && this.#input.buffer[start] === 1;
  }

  /** Appends the piece's UTF-8, and returns its length in UTF-16 code units. */
  copy(piece: number, output: ByteWriter): number {
    const input = this.#input;
    input.position = this.#starts[piece];
    const length = input.varint();
    output.reserve(length);
    const target = output.buffer;
    let units = 0;
    for (let from = input.position, end = from + length; from < end; from++) {
      const byte = (target[output.length++] = input.buffer[from]);
      if (byte < 0x80 || byte >= 0xc0) units += byte >= 0xf0 ? 2 : 1;
    }
    return units;
  }
}
