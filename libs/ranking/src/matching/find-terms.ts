import { type Barrel, HIDDEN, type Location, parseTerm, PART } from '@cooper/barrels';
import type { RangeQuery } from '../query.ts';
import type { SegmentView } from '../segment-view.ts';
import type { Weights } from '../weights.ts';
import type { Stem } from './stems.ts';

/** A term of the lexicon that stands for a word of the query. */
export interface FoundTerm extends Location {
  barrel: Barrel;
  pages: number;
  /** Only pages with this stemmer have it, unless it is `NO_STEMMER`. */
  stemmer: number;
  /** What its hits count for. */
  weight: number;
  /** It is the word as typed, whole. */
  exact: boolean;
  /** It scores and never matches. */
  hidden: boolean;
}

/** One way to write a query's word: as typed, a synonym or a completion. */
export interface Spelling {
  stems: Stem[];
  weight: number;
  /** Whether other words of its stem count. */
  forms: boolean;
  /** Whether it counts as a part of an identifier. */
  parts: boolean;
}

function termAt(barrel: Barrel, tag: number, weight: number, exact: boolean): FoundTerm {
  const { offset, postingBytes, hitBytes, pages } = barrel.words;
  return {
    barrel,
    offset,
    postingBytes,
    hitBytes,
    pages,
    stemmer: tag >> 2,
    weight,
    exact,
    hidden: (tag & HIDDEN) !== 0,
  };
}

/** The first spelling is the typed one. A term that several reach counts once, for the most. */
export function findTerms(view: SegmentView, spellings: Spelling[], weights: Weights): FoundTerm[] {
  const terms: FoundTerm[] = [];
  for (const spelling of spellings) {
    for (const stem of spelling.stems) {
      const typed = spelling === spellings[0];
      scanStem(view.core.lexicon.barrelOf(stem.start), stem, spelling, typed, weights, terms);
      if (view.anchors) scanStem(view.anchors, stem, spelling, typed, weights, terms);
    }
  }
  return terms;
}

function scanStem(
  barrel: Barrel,
  stem: Stem,
  spelling: Spelling,
  typed: boolean,
  weights: Weights,
  terms: FoundTerm[],
): void {
  const { words } = barrel;
  const { start } = stem;
  for (let more = words.seek(start); more && words.startsWith(start); more = words.next()) {
    const tag = words.keyBytes[start.length];
    if (((stem.stemmers >> (tag >> 2)) & 1) === 0) continue;
    const sameForm = words.endsWith(start.length + 1, stem.form);
    const whole = (tag & PART) === 0;
    if (!(sameForm || spelling.forms) || !(whole || spelling.parts)) continue;
    const weight =
      spelling.weight * (sameForm ? 1 : weights.otherForm) * (whole ? 1 : weights.identifierPart);
    const twin = typed
      ? undefined
      : terms.find((term) => term.offset === words.offset && term.barrel === barrel);
    if (twin) twin.weight = Math.max(twin.weight, weight);
    else terms.push(termAt(barrel, tag, weight, typed && sameForm && whole));
  }
}

const plainNumber = /^\d+(?:\.\d+)?$/;

/** Numbers are sorted as text, so all that start with a digit are tried. */
export function findNumbers(view: SegmentView, { from, to }: RangeQuery): FoundTerm[] {
  const terms: FoundTerm[] = [];
  for (const barrel of [...view.core.lexicon.barrels, ...(view.anchors ? [view.anchors] : [])]) {
    const { words } = barrel;
    for (let more = words.seek('0'); more && words.keyBytes[0] <= 0x39; more = words.next()) {
      if (!startsInRange(words.keyBytes, from, to)) continue;
      const { word, variant } = parseTerm(words.key);
      if (variant === 0 && plainNumber.test(word) && Number(word) >= from && Number(word) <= to) {
        terms.push(termAt(barrel, 0, 1, true));
      }
    }
  }
  return terms;
}

/** Rules out most keys by their leading digits, without making a string. */
function startsInRange(key: Uint8Array, from: number, to: number): boolean {
  let whole = 0;
  for (let i = 0; key[i] >= 0x30 && key[i] <= 0x39; i++) whole = whole * 10 + key[i] - 0x30;
  return whole >= from * 0.999 - 1 && whole <= to * 1.001;
}
