/** The words of an anchor record in a spool. Its text follows them, padded to a whole word. */
export const TARGET = 0;
/** Two words. */
export const TEXT_HASH = 1;
export const TEXT_BYTES = 3;
export const TEXT = 7;

/** In a tally: the site, and how many of its pages have the link in content and in chrome. */
export const SITE = 4;
export const IN_CONTENT = 5;
export const IN_CHROME = 6;

/** Once the sites are summed, the same three words hold these. */
export const WEIGHT = 4;
export const PAGES = 5;
export const NEXT = 6;

/** Weights are kept as whole multiples of its inverse, whose sum is the same in any order. */
export const WEIGHT_UNIT = 1024;

export const recordLength = (textBytes: number): number => TEXT + ((textBytes + 3) >>> 2);
