// On disk, hits come in groups: those of one term and one type in one page, rising by position. A group
// is a packed column. Each value is the distance from the hit before (or the start of its region), then
// for short types three bits of span, then the capital bit. The type costs nothing, as the group has it.

import type { ByteWriter } from '@cooper/storage';
import { maskOf, pack, widthOf } from '../inverted/bit-packing.ts';
import { FIRST_SHORT_TYPE, REGION_STARTS } from './hit.ts';

const SPAN_BITS = 0b1110;

const flagBits = (type: number): number => (type < FIRST_SHORT_TYPE ? 1 : 4);

/**
 * Writes a group as forward barrels hold it: a varint of its count, its shortest span less one (3 bits)
 * and its width less one (5 bits), and then its column. Overwrites `hits`.
 */
export function encodeHits(
  output: ByteWriter,
  type: number,
  hits: Int32Array,
  count: number,
): void {
  const bits = flagBits(type);
  const flags = (1 << bits) - 1;
  let previous = REGION_STARTS[type];
  let used = 1;
  let span = SPAN_BITS;
  for (let i = 0; i < count; i++) {
    const hit = hits[i];
    used |= hits[i] = (((hit >> 8) - previous) << bits) | (hit & flags);
    span = Math.min(span, hit & SPAN_BITS);
    previous = hit >> 8;
  }
  const width = widthOf(used);
  output.varint((count << 8) | (span << 4) | (width - 1));
  pack(output, hits, count, width);
}

/** Above every hit. */
export const LAST_HIT = 0x7fffffff;

/**
 * Merges the group whose column is at `at` with the hits of `old`, which end in `LAST_HIT`. A `mark`
 * of 0 or 1 replaces the group's capital bits.
 */
export function decodeHits(
  view: DataView,
  at: number,
  width: number,
  type: number,
  count: number,
  mark: number,
  old: Int32Array,
  merged: Int32Array,
): void {
  const bits = flagBits(type);
  const kept = (1 << bits) - (mark < 0 ? 1 : 2);
  const mask = maskOf(width);
  let base = (REGION_STARTS[type] << 8) | (type << 4) | Math.max(mark, 0);
  let from = 0;
  let to = 0;
  let next = old[0];
  for (let bit = 0, end = Math.imul(count, width); bit < end; bit = (bit + width) | 0) {
    const value = (view.getInt32((at + (bit >> 3)) | 0, true) >> (bit & 7)) & mask;
    base = (base + ((value >> bits) << 8)) | 0;
    const hit = base | (value & kept);
    for (; next < hit; next = old[++from]) merged[to++] = next;
    merged[to++] = hit;
  }
  for (; next !== LAST_HIT; next = old[++from]) merged[to++] = next;
}
