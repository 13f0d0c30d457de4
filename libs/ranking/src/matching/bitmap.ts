import { lowestBit } from '@cooper/barrels';

/** A set of a segment's pages: a bit for each ordinal. */
export type Bitmap = Int32Array;

export const bitmapLength = (pages: number): number => (pages + 31) >> 5;

export function has(bitmap: Bitmap, page: number): boolean {
  return (bitmap[page >> 5] & (1 << page)) !== 0;
}

export function add(bitmap: Bitmap, page: number): void {
  bitmap[page >> 5] |= 1 << page;
}

export function remove(bitmap: Bitmap, page: number): void {
  bitmap[page >> 5] &= ~(1 << page);
}

export function intersect(target: Bitmap, other: Bitmap): void {
  for (let i = 0; i < target.length; i++) target[i] &= other[i];
}

export function unite(target: Bitmap, other: Bitmap): void {
  for (let i = 0; i < target.length; i++) target[i] |= other[i];
}

export function subtract(target: Bitmap, other: Bitmap): void {
  for (let i = 0; i < target.length; i++) target[i] &= ~other[i];
}

export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function size(bitmap: Bitmap): number {
  let count = 0;
  for (let i = 0; i < bitmap.length; i++) if (bitmap[i] !== 0) count += bitCount(bitmap[i]);
  return count;
}

/** The first page at or after `from`, or -1. */
export function next(bitmap: Bitmap, from: number): number {
  let word = from >> 5;
  if (word >= bitmap.length) return -1;
  let bits = bitmap[word] & (-1 << from);
  while (bits === 0) {
    if (++word === bitmap.length) return -1;
    bits = bitmap[word];
  }
  return (word << 5) + lowestBit(bits);
}

/** Removes the pages that fail a test. */
export function keep(bitmap: Bitmap, test: (page: number) => boolean): void {
  for (let page = next(bitmap, 0); page >= 0; page = next(bitmap, page + 1)) {
    if (!test(page)) remove(bitmap, page);
  }
}

/** Lends a segment's bitmaps, since allocating one costs more than most uses of it. */
export class BitmapPool {
  readonly #length: number;
  readonly #free: Bitmap[] = [];

  constructor(pages: number) {
    this.#length = bitmapLength(pages);
  }

  /** A copy of `source`, or an empty set. */
  take(source?: Bitmap): Bitmap {
    const bitmap = this.#free.pop() ?? new Int32Array(this.#length);
    if (source) bitmap.set(source);
    else bitmap.fill(0);
    return bitmap;
  }

  give(bitmap: Bitmap): void {
    this.#free.push(bitmap);
  }
}
