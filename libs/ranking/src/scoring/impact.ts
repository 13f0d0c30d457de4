// An impact is one integer that bounds what a word adds to a page's score, in units of its idf. Each
// part is rounded up to a step that the `Model` sets. From the high bits to the low:
//
//   11 bits   what its counts score
//    7 bits   what it adds to names in a query of one word. With more words, as many times that.
//    7 bits   what it and any other word can add by proximity
//    1 bit    whether the page is in its short list
//    5 bits   the zones that have it

export const COUNT_STEPS = 2047;
export const NAME_STEPS = 127;
export const NEAR_STEPS = 127;
export const IN_SHORT_LIST = 32;
/** Rules nothing out. */
export const ANY_IMPACT = 0x7fffffff;

export function makeImpact(counts: number, name: number, near: number, places: number): number {
  return (counts << 20) | (name << 13) | (near << 6) | places;
}

export const impactCounts = (impact: number): number => impact >> 20;
export const impactName = (impact: number): number => (impact >> 13) & NAME_STEPS;
export const impactNear = (impact: number): number => (impact >> 6) & NEAR_STEPS;
export const impactZones = (impact: number): number => impact & 31;
/** The zones with the bit for the short list. */
export const impactPlaces = (impact: number): number => impact & 63;

/** The greater of each part. */
export function greaterImpact(a: number, b: number): number {
  return (
    greaterPart(a, b, COUNT_STEPS << 20) |
    greaterPart(a, b, NAME_STEPS << 13) |
    greaterPart(a, b, NEAR_STEPS << 6) |
    impactPlaces(a | b)
  );
}

/** With no branch, which would be mispredicted. */
function greaterPart(a: number, b: number, mask: number): number {
  const excess = ((b & mask) - (a & mask)) | 0;
  return ((a & mask) + (excess & ~(excess >> 31))) | 0;
}
