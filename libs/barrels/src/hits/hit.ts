/**
 * Where a word stands, with its relative font size. The first four types go to the full barrels and
 * the rest to the short ones. An anchor hit's type is the strength of its links.
 */
export const HitType = {
  plain: 0,
  strong: 1,
  link: 2,
  chrome: 3,
  term: 4,
  heading: 5,
  mainHeading: 6,
  title: 7,
  url: 8,
  meta: 9,
  id: 10,
  anchor: 11,
} as const;

export const HIT_TYPES = 16;
export const FIRST_SHORT_TYPE = HitType.term;
export const FULL_TYPES_MASK = (1 << FIRST_SHORT_TYPE) - 1;

/** How many ordinary links an anchor hit stands for, from type `anchor` up. */
export const ANCHOR_STRENGTHS = [0.06, 0.25, 1, 3, 9];

/** A page's content is indexed up to this many words. */
export const MAX_CONTENT_WORDS = 6_000_000;

/**
 * The page's positions are cut into regions, so that one sorted list holds all of a word's hits and
 * no phrase runs from one field into another. Each is `[start, end)`.
 */
export const Region = {
  content: [0, MAX_CONTENT_WORDS],
  chrome: [6_100_000, 7_100_000],
  title: [7_200_000, 7_210_000],
  url: [7_220_000, 7_230_000],
  meta: [7_240_000, 7_250_000],
  id: [7_300_000, 8_200_000],
  anchor: [8_250_000, 8_350_000],
} as const;
export type Region = (typeof Region)[keyof typeof Region];

const regionsByName: Record<string, Region | undefined> = Region;
const typeNames = Object.keys(HitType);

export const REGION_STARTS = Int32Array.from(
  { length: HIT_TYPES },
  (_, type) => (regionsByName[typeNames[type] ?? 'anchor'] ?? Region.content)[0],
);

/** Positions left empty between two ids or two link texts, which are not near each other. */
export const SPAN_GAP = 32;

/** A heading, title or other span of this many words or more is just "long". */
export const LONG_SPAN = 8;

/** In memory, a hit is one integer that sorts by position: 23 bits of it, then type, span and capital. */
export function makeHit(position: number, type: number, span: number, capital: number): number {
  return (position << 8) | (type << 4) | ((span - 1) << 1) | capital;
}

export const hitPosition = (hit: number): number => hit >> 8;
export const hitType = (hit: number): number => (hit >> 4) & 15;
/** The number of words in the title, heading, term, id or link text that holds a short hit. */
export const hitSpan = (hit: number): number => ((hit >> 1) & 7) + 1;
export const hitCapital = (hit: number): number => hit & 1;

/** The first type, field or zone in a mask of them. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & ~((mask | 0) - 1));
