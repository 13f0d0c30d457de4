// On disk, a word's hits in one page are grouped by type, and each group rises by position. A hit is
// one varint: the distance from the hit before (or the start of its region), then for short types
// three bits of span, then the capital bit. The type costs nothing, as the counts by type imply it.

import type { ByteReader, ByteWriter } from '@cooper/storage';
import { FIRST_SHORT_TYPE, REGION_STARTS } from './hit.ts';

const flagBits = (type: number): number => (type < FIRST_SHORT_TYPE ? 1 : 4);

export function encodeHits(
  output: ByteWriter,
  type: number,
  hits: Int32Array,
  count: number,
): void {
  const bits = flagBits(type);
  const flags = (1 << bits) - 1;
  let previous = REGION_STARTS[type];
  for (let i = 0; i < count; i++) {
    const position = hits[i] >> 8;
    output.varint(((position - previous) << bits) | (hits[i] & flags));
    previous = position;
  }
}

/** Fills `hits` from `start` to `end`. A `mark` of 0 or 1 replaces their capital bits. */
export function decodeHits(
  input: ByteReader,
  type: number,
  hits: Int32Array,
  start: number,
  end: number,
  mark: number,
): void {
  const bits = flagBits(type);
  const kept = (1 << bits) - (mark < 0 ? 1 : 2);
  const given = (type << 4) | Math.max(mark, 0);
  let position = REGION_STARTS[type];
  input.varints(hits, start, end);
  for (let i = start; i < end; i++) {
    const value = hits[i];
    position += value >> bits;
    hits[i] = (position << 8) | given | (value & kept);
  }
}
