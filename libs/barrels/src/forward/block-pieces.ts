import { grow } from '@cooper/storage';
import { PieceListWriter } from '../documents/piece-list.ts';
import type { PieceTable } from '../piece-table.ts';

/** Numbers the pieces that one block's text uses, out of all that its thread has met. */
export class BlockPieces {
  readonly list = new PieceListWriter();
  readonly #table: PieceTable;
  /** By piece of the table: one more than its number in the block. */
  #numbers = new Int32Array(1024);

  constructor(table: PieceTable) {
    this.#table = table;
  }

  use(piece: number, isWord: boolean): number {
    if (piece >= this.#numbers.length) this.#numbers = grow(this.#numbers, piece + 1);
    return (this.#numbers[piece] ||= this.list.add(this.#table, piece, isWord) + 1) - 1;
  }

  clear(): void {
    this.list.clear();
    this.#numbers.fill(0);
  }
}
