import { FULL_TYPES_MASK, hitPosition, HitRuns, HitType, hitType } from '@cooper/barrels';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { EXACT } from '../lists/word-kind.ts';

/** The words of a passage lie within this many positions of a rare one. */
const REACH = 12;
const ANCHOR_WORDS = 2;
/** Past this many words, those with less than this share of the highest idf are not highlighted. */
const SHORT_QUERY = 4;
const FAINT_SHARE = 0.2;
/** What each further word adds for standing right after the one before it in the query. */
const PHRASE_BONUS = 0.5;

const CONTENT_TYPES =
  (FULL_TYPES_MASK & ~(1 << HitType.chrome)) |
  (1 << HitType.term) |
  (1 << HitType.heading) |
  (1 << HitType.mainHeading);

/** A place that defines a word is better than one that uses it, and a link to it is worse. */
const VALUE_OF_TYPE = new Float64Array(16).fill(1);
VALUE_OF_TYPE[HitType.link] = 0.6;
VALUE_OF_TYPE[HitType.term] = 1.4;
VALUE_OF_TYPE[HitType.heading] = 1.4;
/** The main heading mostly repeats the title, which is shown anyway. */
VALUE_OF_TYPE[HitType.mainHeading] = 0.9;
const OTHER_FORM = 0.7;

/** Positions of hits. */
export interface Passage {
  first: number;
  /** Of the rare word that it was chosen for. */
  centre: number;
}

const words: HitRuns[] = [];
const cursors: number[] = [];

/**
 * Chooses a page's best passage from hit positions alone, outside the lines that its site repeats.
 * Returns nothing where there is none. `nextHit`
 * then tells which positions to highlight.
 */
export function findPassage(
  query: CompiledQuery,
  segment: number,
  page: number,
): Passage | undefined {
  const { scored, corpus } = query;
  const { documents } = corpus.segments[segment];
  while (words.length < scored.length) words.push(new HitRuns());
  cursors.length = 0;
  for (let i = 0; i < scored.length; i++) {
    scored[i].lists[segment].readHits(page, CONTENT_TYPES, words[i]);
    cursors.push(0);
  }
  const length = documents.column('words')[page];
  const from = documents.column('repeatedHead')[page];
  const to = length - documents.column('repeatedTail')[page];
  // A page that is mostly repeated lines has little else to show for its match.
  const best =
    bestWindow(query, from, to) ??
    (to - from < length / 4 ? bestWindow(query, 0, length) : undefined);
  // In a question, marking every "a" and "the" would hide the words that matter.
  const idf = Math.max(...scored.map((word, i) => (words[i].count > 0 ? word.idf : 0)));
  for (let i = 0; i < scored.length && scored.length > SHORT_QUERY; i++)
    if (scored[i].idf < FAINT_SHARE * idf && !scored[i].exact) words[i].clear();
  return best;
}

/** Tries a window around each hit of the two rarest words that the page has. */
function bestWindow({ scored }: CompiledQuery, from: number, to: number): Passage | undefined {
  const present = [...scored.keys()].filter((word) => words[word].count > 0);
  let best: Passage | undefined;
  let bestValue = 0;
  for (const anchor of present
    .sort((a, b) => scored[b].idf - scored[a].idf)
    .slice(0, ANCHOR_WORDS)) {
    const { hits, count } = words[anchor];
    for (let at = 0; at < count; at++) {
      const centre = hitPosition(hits[at]);
      if (centre < from || centre >= to) continue;
      let value = 0;
      let previous = -2;
      let first = centre;
      for (let word = 0; word < scored.length; word++) {
        const hit = word === anchor ? hits[at] : bestHitNear(word, centre, centre + word - anchor);
        if (hit < 0) continue;
        const position = hitPosition(hit);
        value += scored[word].idf * (worthOf(hit) + (position === previous + 1 ? PHRASE_BONUS : 0));
        previous = position;
        if (position < first && position >= from) first = position;
      }
      if (value <= bestValue) continue;
      bestValue = value;
      best = { first, centre };
    }
    for (let word = 0; word < scored.length; word++) cursors[word] = 0;
  }
  return best;
}

const worthOf = (hit: number): number =>
  VALUE_OF_TYPE[hitType(hit)] * (hit & EXACT ? 1 : OTHER_FORM);

/** The word's hit at the position that the query puts it, or else its best within reach, or -1. */
function bestHitNear(word: number, centre: number, expected: number): number {
  const { hits, count } = words[word];
  let at = cursors[word];
  while (at < count && hitPosition(hits[at]) < centre - REACH) at++;
  cursors[word] = at;
  let best = -1;
  for (; at < count && hitPosition(hits[at]) <= centre + REACH; at++) {
    if (hitPosition(hits[at]) === expected) return hits[at];
    if (best < 0 || worthOf(hits[at]) > worthOf(best)) best = hits[at];
  }
  return best;
}

/** The first hit of any word at or after a position, or -1. Positions asked for must not fall. */
export function nextHit(position: number): number {
  let first = -1;
  for (let i = 0; i < cursors.length; i++) {
    const { hits, count } = words[i];
    let at = cursors[i];
    while (at < count && hitPosition(hits[at]) < position) at++;
    cursors[i] = at;
    if (at < count && (first < 0 || hitPosition(hits[at]) < first)) first = hitPosition(hits[at]);
  }
  return first;
}
