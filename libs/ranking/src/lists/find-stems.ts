import { type Barrel, HIDDEN, type Location, PART } from '@cooper/barrels';
import type { RangeQuery } from '../query.ts';
import type { SegmentView } from '../segment-view.ts';
import type { Weights } from '../weights.ts';
import { forEachNumber } from './numbers.ts';
import type { Stem } from './stems.ts';

/** A term of the lexicon that stands for a word of the query. */
export interface FoundTerm {
  pages: number;
  /** What its hits count for. */
  weight: number;
  /** It is the word as typed, whole. */
  exact: boolean;
  /** It scores and never matches. */
  hidden: boolean;
}

/** A stem of a barrel with some such terms. */
export interface FoundStem extends Location {
  barrel: Barrel;
  /** By place in the stem. */
  terms: (FoundTerm | undefined)[];
  /** A mask of the stemmers whose pages can have them. */
  stemmers: number;
}

/** One way to write a query's word: as typed, a synonym or a completion. */
export interface Spelling {
  word: string;
  weight: number;
  /** Whether other words of its stem count. */
  forms: boolean;
  /** Whether it counts as a part of an identifier. */
  parts: boolean;
}

const EVERY_STEMMER = -1;

/** The word list's cursor must be on the stem's first term. */
function stemAt(barrel: Barrel): FoundStem {
  const { offset, postingBytes, hitBytes } = barrel.words;
  return { barrel, offset, postingBytes, hitBytes, terms: [], stemmers: 0 };
}

/** The first spelling is the typed one. A term that several reach counts once, for the most. */
export function findStems(
  view: SegmentView,
  spellings: Spelling[],
  stemsOf: (word: string) => Stem[],
  weights: Weights,
): FoundStem[] {
  const found: FoundStem[] = [];
  for (const spelling of spellings) {
    for (const stem of stemsOf(spelling.word)) {
      const typed = spelling === spellings[0];
      scanStem(view.core.lexicon.barrelOf(stem.start), stem, spelling, typed, weights, found);
      if (view.anchors) scanStem(view.anchors, stem, spelling, typed, weights, found);
    }
  }
  return found;
}

function scanStem(
  barrel: Barrel,
  stem: Stem,
  spelling: Spelling,
  typed: boolean,
  weights: Weights,
  found: FoundStem[],
): void {
  const { words } = barrel;
  const { start } = stem;
  if (!words.seek(start) || !words.startsWith(start)) return;
  const known = found.find((each) => each.offset === words.offset && each.barrel === barrel);
  const own = known ?? stemAt(barrel);
  const { terms } = own;
  let place = 0;
  do {
    if (place === terms.length) terms.push(undefined);
    const tag = words.keyBytes[start.length];
    if (((stem.stemmers >> (tag >> 2)) & 1) === 0) continue;
    const sameForm = words.endsWith(start.length + 1, stem.form);
    const whole = (tag & PART) === 0;
    if (!(sameForm || spelling.forms) || !(whole || spelling.parts)) continue;
    const weight =
      spelling.weight * (sameForm ? 1 : weights.otherForm) * (whole ? 1 : weights.identifierPart);
    const exact = typed && sameForm && whole;
    const term = (terms[place] ??= { pages: words.pages, weight, exact, hidden: !!(tag & HIDDEN) });
    term.weight = Math.max(term.weight, weight);
    own.stemmers |= stem.anyLanguage ? EVERY_STEMMER : 1 << (tag >> 2);
  } while (++place && words.next() && words.postingBytes === 0);
  if (!known && own.stemmers !== 0) found.push(own);
}

/** A whole word is its stem's first term. */
export function findNumbers(view: SegmentView, { from, to }: RangeQuery): FoundStem[] {
  const found: FoundStem[] = [];
  for (const barrel of [...view.core.lexicon.barrels, ...(view.anchors ? [view.anchors] : [])]) {
    forEachNumber(barrel.words, from, to, () => {
      const stem = stemAt(barrel);
      stem.terms.push({ pages: barrel.words.pages, weight: 1, exact: true, hidden: false });
      stem.stemmers = EVERY_STEMMER;
      found.push(stem);
    });
  }
  return found;
}
