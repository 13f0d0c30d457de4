import type { ByteReader } from '@cooper/storage';
import { lowestBit, HIT_TYPES } from '../hits/hit.ts';
import { BLOCK_PAGES } from './barrel.ts';
import { packedBytes, widthOf } from './bit-packing.ts';

// In memory, each block's skip entry is a row of integers with these fields.
export const LAST_PAGE = 0;
export const PAGE_BEFORE = 1;
export const COUNT = 2;
export const TYPES = 3;
export const SHORTEST = 4;
export const GAP_WIDTH = 5;
export const GAPS_AT = 6;
export const HITS_START = 7;
export const HIT_BYTES = 8;
export const HIT_STARTS_AT = 9;
export const PAGES_AT = 10;
/** Then, by type, the highest count and where the counts are. */
export const MAX_COUNT = 11;
export const COUNTS_AT = MAX_COUNT + HIT_TYPES;
export const ROW = COUNTS_AT + HIT_TYPES;

/** Fills the rows from `start` to `end` for a list of `count` pages. */
export function readSkips(
  input: ByteReader,
  blocks: Int32Array,
  start: number,
  end: number,
  count: number,
): void {
  let page = -1;
  let hitsStart = 0;
  for (let block = start, left = count; block < end; block += ROW, left -= BLOCK_PAGES) {
    blocks[block + PAGE_BEFORE] = page;
    blocks[block + LAST_PAGE] = page += input.varint();
    blocks[block + COUNT] = Math.min(left, BLOCK_PAGES);
    for (let rest = (blocks[block + TYPES] = input.varint()); rest !== 0; rest &= rest - 1) {
      blocks[block + MAX_COUNT + lowestBit(rest)] = input.varint();
    }
    blocks[block + HITS_START] = hitsStart;
    hitsStart += blocks[block + HIT_BYTES] = input.varint();
    blocks[block + SHORTEST] = left > 1 ? input.varint() : 0;
    blocks[block + GAP_WIDTH] = left > 1 ? input.varint() : 0;
    blocks[block + PAGES_AT] = -1;
  }
}

/** Adds to those rows where each column is, given where the first starts. */
export function locateColumns(first: number, blocks: Int32Array, start: number, end: number): void {
  let at = first;
  for (let block = start; block < end && blocks[block + COUNT] > 1; block += ROW) {
    const count = blocks[block + COUNT];
    blocks[block + GAPS_AT] = at;
    at += packedBytes(count, blocks[block + GAP_WIDTH]);
    for (let rest = blocks[block + TYPES]; rest !== 0; rest &= rest - 1) {
      const type = lowestBit(rest);
      blocks[block + COUNTS_AT + type] = at;
      at += packedBytes(count, widthOf(blocks[block + MAX_COUNT + type]));
    }
    blocks[block + HIT_STARTS_AT] = at;
    at += packedBytes(count - 1, widthOf(blocks[block + HIT_BYTES]));
  }
}
