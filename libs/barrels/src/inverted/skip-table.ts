import { type ByteReader, grow } from '@cooper/storage';
import { packedBytes } from './bit-packing.ts';

// In memory, each block's skip entry is a row of integers with these fields.
export const GROUPS = 0;
export const WIDTHS = 1;
export const GAPS_AT = 2;
export const KINDS_AT = 3;
export const COUNTS_AT = 4;
export const HIT_WIDTHS_AT = 5;
/** From the start of the list's hits. */
export const HITS_START = 6;
export const HITS_END = 7;
export const ROW = 8;

/** The widths of a block's columns as one number, which is small for a block of one group. */
export function joinWidths(gaps: number, kinds: number, counts: number, hitWidths: number): number {
  return (gaps << 13) | (kinds << 8) | (counts << 3) | hitWidths;
}

export const gapWidth = (widths: number): number => widths >> 13;
export const kindWidth = (widths: number): number => (widths >> 8) & 31;
export const countWidth = (widths: number): number => (widths >> 3) & 31;
export const hitWidthWidth = (widths: number): number => widths & 7;

/** The skip entries of the lists that are open, by block. Its arrays are replaced as they grow. */
export class SkipTable {
  count = 0;
  firstPages = new Int32Array(64);
  rows = new Int32Array(64 * ROW);

  /** Adds a list's entries, and moves past its blocks. Returns its number of groups. */
  read(input: ByteReader): number {
    const first = this.count;
    let groups = 0;
    for (let more = 1, page = 0, hits = 0; more; this.count++) {
      if (this.count === this.firstPages.length) {
        this.firstPages = grow(this.firstPages, this.count * 2);
        this.rows = grow(this.rows, this.count * 2 * ROW);
      }
      const { rows } = this;
      const row = this.count * ROW;
      this.firstPages[this.count] = page += input.varint();
      const size = input.varint();
      more = size & 1;
      groups += rows[row + GROUPS] = size >> 1;
      rows[row + WIDTHS] = input.varint();
      rows[row + HITS_START] = hits;
      rows[row + HITS_END] = hits += input.varint();
    }
    input.position = this.#locateColumns(first, input.position);
    return groups;
  }

  /** The last of some blocks that starts at or before a page, or else the first of them. */
  find(start: number, end: number, page: number): number {
    const { firstPages } = this;
    let block = start;
    for (let left = end - start; left > 1;) {
      const half = left >> 1;
      // A branch here would be mispredicted half the time.
      block += half & ~((page - firstPages[block + half]) >> 31);
      left -= half;
    }
    return block;
  }

  #locateColumns(first: number, start: number): number {
    const { rows } = this;
    let at = start;
    for (let row = first * ROW; row < this.count * ROW; row += ROW) {
      const groups = rows[row + GROUPS];
      const widths = rows[row + WIDTHS];
      rows[row + GAPS_AT] = at;
      rows[row + KINDS_AT] = at += packedBytes(groups - 1, gapWidth(widths));
      rows[row + COUNTS_AT] = at += packedBytes(groups, kindWidth(widths));
      rows[row + HIT_WIDTHS_AT] = at += packedBytes(groups, countWidth(widths));
      at += packedBytes(groups, hitWidthWidth(widths));
    }
    return at;
  }
}
