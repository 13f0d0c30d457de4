/** What the policy knows of a segment. */
export interface Sized {
  bytes: number;
  /** Documents, and those of them that are not invalidated. */
  count: number;
  live: number;
}

/** Smaller segments all cost about the same to merge, so they share the lowest level. */
const FLOOR_BYTES = 64 * 2 ** 10;
/** At rest each segment is this many times the size of all smaller ones together. */
const FOLD_RATIO = 4;
/** A segment with more of its documents invalidated is written again without them. */
const MOST_WASTE = 1 / 3;

export function liveBytes({ bytes, count, live }: Sized): number {
  return (bytes * live) / count;
}

/**
 * Logarithmic merging, in base `factor`: level i holds segments of about floor × factorⁱ bytes, and
 * a full level is carried into the next. A posting is written once a level, so T postings cost
 * T log T. Gives the segments of the lowest full level, or none.
 */
export function carry<T extends Sized>(segments: T[], factor: number, floor = FLOOR_BYTES): T[] {
  const levels: T[][] = [];
  for (const segment of segments) {
    let level = 0;
    for (let bound = floor * factor; liveBytes(segment) >= bound; bound *= factor) level++;
    (levels[level] ??= []).push(segment);
  }
  return levels.find((level) => level?.length >= factor) ?? [];
}

/**
 * For idle times, since every query pays for every segment: the smallest segments, up to the last
 * that does not dwarf those below it. The largest grows by a fixed share, so this too is T log T.
 */
export function fold<T extends Sized>(segments: T[]): T[] {
  const rising = segments.toSorted((a, b) => liveBytes(a) - liveBytes(b));
  let [below, end] = [0, 0];
  for (const [at, segment] of rising.entries()) {
    const bytes = liveBytes(segment);
    if (at > 0 && bytes <= FOLD_RATIO * Math.max(below, FLOOR_BYTES)) end = at + 1;
    below += bytes;
  }
  return rising.slice(0, end);
}

/** One segment that is worth writing again for its space alone, or none. */
export function reclaim<T extends Sized>(segments: T[]): T[] {
  return segments.filter(({ count, live }) => count - live > count * MOST_WASTE).slice(0, 1);
}
