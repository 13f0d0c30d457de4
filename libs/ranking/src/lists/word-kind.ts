import { HitType, withTerm } from '@cooper/barrels';

export const ALL_TYPES = 0xffff;
/** Readers cannot see an id, so it makes no match. */
export const VISIBLE_TYPES = ALL_TYPES & ~(1 << HitType.id);

/** In hits that ranking has read, the capital bit says instead that the hit is the word as typed. */
export const EXACT = 1;

/** The kind of a group whose term shares the word's stem, and does not stand for it. */
export const OTHER_WORD = -1;

/** A group's kind as a word sees it. In place of the term it has `EXACT` or zero. */
export const wordKind = (kind: number, exact: boolean): number => withTerm(kind, exact ? EXACT : 0);
