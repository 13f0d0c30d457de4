// The pieces of a forward block, in the order of their numbers: each is a byte that is 1 for a word,
// then its UTF-8 with a varint length.

import {
  ByteReader,
  ByteWriter,
  grow,
  type SectionReader,
  type SectionWriter,
} from '@cooper/storage';
import type { PieceTable } from '../piece-table.ts';
import { writeSection } from '../sections.ts';
import { WORD } from './text/kind.ts';
import type { SymbolTable } from './text/symbol-table.ts';

export class PieceListWriter {
  readonly #output = new ByteWriter();
  #count = 0;

  /** Returns its number. */
  add(table: PieceTable, piece: number, isWord: boolean): number {
    const output = this.#output;
    output.byte(Number(isWord));
    if (!table.copyAscii(piece, output)) output.string(table.textOf(piece));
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
  readonly #input: ByteReader;
  #starts = new Uint32Array(1024);

  constructor(file: SectionReader) {
    const input = (this.#input = new ByteReader(file.readAll('pieces')));
    let count = 0;
    for (; !input.done; count++) {
      if (count === this.#starts.length) this.#starts = grow(this.#starts, count + 1);
      this.#starts[count] = input.position++;
      const length = input.varint();
      input.position += length;
    }
    this.count = count;
  }

  /** Asks a table for the piece's symbol. `spaced` is zero or `SPACED`. */
  ask(table: SymbolTable, piece: number, spaced: number): void {
    const input = this.#input;
    input.position = this.#starts[piece];
    const flags = input.byte() ? WORD | spaced : spaced;
    const size = input.varint();
    table.ask(input.buffer, input.position, input.position + size, flags);
  }
}
