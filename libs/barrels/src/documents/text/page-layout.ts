// A page's stored text, laid out so that a passage is decoded without the rest.
//
//   header     varints: the numbers of words, strides and sections, and the length of the codes in bits
//   strides    for about every 64th symbol: the words before it, and its offset in the codes
//   sections   for each: the position of its first word, a bit that is 1 where it has a heading, and
//              its fragment's token
//   codes      from a whole byte on: each symbol's prefix code. That of the dictionary's `copy` goes on
//              with a distance back in bits and a number of symbols, which are read there. None of
//              them is itself a copy.
//
// Words, offsets and tokens are as wide as the page's words, its codes and the dictionary need.

import { bitsFor } from '../../bits-for.ts';

export const STRIDE_SYMBOLS = 64;

export const MIN_COPY = 3;
export const COPY_LENGTH_BITS = 4;
/** How far back a copy may reach, in bits. */
export const COPY_REACH = (1 << 14) - 1;

/** The width of the distance in a copy that starts at this offset. */
export const distanceBits = (offset: number): number => bitsFor(Math.min(offset, COPY_REACH));

/** The numbers that a section has in a `PageText`: position, 1 for a heading, and fragment. */
export const SECTION_FIELDS = 3;

/** A page's text in memory that is reused. */
export class PageText {
  symbols: Int32Array = new Int32Array(1024);
  count = 0;
  sections: Int32Array = new Int32Array(64 * SECTION_FIELDS);
  /** How much of `sections` is in use. */
  sectionsEnd = 0;
}
