// A packed column is its values at one width in bits, low bits first, padded to a whole byte.

import type { ByteWriter } from '@cooper/storage';
import { bitsFor } from '../bits-for.ts';

/** Unpacking reads four bytes at a time, so a buffer must run this far past its last column. */
export const READ_AHEAD = 4;

/** Over 25 bits, a value could straddle five bytes, so it takes four whole ones. */
export function widthOf(max: number): number {
  const bits = bitsFor(max);
  return bits > 25 ? 32 : bits;
}

export const maskOf = (width: number): number => (width === 32 ? -1 : (1 << width) - 1);

export const packedBytes = (count: number, width: number): number =>
  (Math.imul(count, width) + 7) >> 3;

export function pack(output: ByteWriter, values: Int32Array, count: number, width: number): void {
  output.reserve(packedBytes(count, width));
  const { buffer } = output;
  let at = output.length;
  let pending = 0;
  let bits = 0;
  for (let i = 0; i < count; i++) {
    pending |= values[i] << bits;
    for (bits += width; bits >= 8; bits -= 8) {
      buffer[at++] = pending;
      pending >>>= 8;
    }
  }
  if (bits > 0) buffer[at++] = pending;
  output.length = at;
}

export function unpackOne(view: DataView, start: number, index: number, width: number): number {
  const bit = Math.imul(index, width);
  return (view.getInt32((start + (bit >> 3)) | 0, true) >> (bit & 7)) & maskOf(width);
}

/** Fills `values` from `start` to `end` from the column at `at`. */
export function unpack(
  view: DataView,
  at: number,
  width: number,
  values: Int32Array,
  start: number,
  end: number,
): void {
  const mask = maskOf(width);
  for (let i = start, bit = 0; i < end; i++, bit = (bit + width) | 0)
    values[i] = (view.getInt32((at + (bit >> 3)) | 0, true) >> (bit & 7)) & mask;
}
