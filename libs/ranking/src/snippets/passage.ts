import { hitPosition, HitType, hitType } from '@cooper/barrels';
import { EXACT } from '../lists/word-kind.ts';
import type { PageWord, PageWords } from './page-words.ts';

/** The words of a passage lie within this many positions of a rare one. */
const REACH = 12;
/** What each further word adds for standing right after the one before it in the query. */
const PHRASE_BONUS = 0.5;

/** A place that defines a word is better than one that uses it, and a link to it is worse. */
const VALUE_OF_TYPE: Record<number, number | undefined> = {
  [HitType.link]: 0.6,
  [HitType.term]: 1.4,
  [HitType.heading]: 1.4,
  // The main heading mostly repeats the title, which is shown anyway.
  [HitType.mainHeading]: 0.9,
};
const OTHER_FORM = 0.7;
/** By a hit's low byte. */
const WORTHS = Float64Array.from(
  { length: 256 },
  (_, hit) => (VALUE_OF_TYPE[hitType(hit)] ?? 1) * (hit & EXACT ? 1 : OTHER_FORM),
);
const worthOf = (hit: number): number => WORTHS[hit & 255];
/** Keeps rounding from deciding between equal windows. */
const MARGIN = 1e-9;

/** A page's best passage, chosen from hit positions alone. */
export class Passage {
  /** The position of its first hit, and of the rare word that it was chosen for. */
  first = 0;
  centre = 0;
  #value = 0;

  /** Tries windows around the two rarest words, between two positions. False where there is none. */
  find(words: PageWords, from: number, to: number): boolean {
    this.#value = 0;
    if (words.count === 0) return false;
    const { rarestFirst, inOrder } = words;
    // The value of all the words in plain text and in a row.
    let perfect = -PHRASE_BONUS * inOrder[0].idf - MARGIN;
    for (let i = 0; i < words.count; i++) perfect += (1 + PHRASE_BONUS) * inOrder[i].idf;
    this.#tryAround(words, rarestFirst[0], from, to, perfect);
    // Of two words, the windows with both have had their turn.
    const second = rarestFirst[1];
    if (words.count > 1)
      this.#tryAround(words, second, from, to, words.count > 2 ? perfect : second.idf);
    return this.#value > 0;
  }

  /** Once a window is worth `enough`, only the hits that define the word are tried. */
  #tryAround(words: PageWords, anchor: PageWord, from: number, to: number, enough: number): void {
    const { hits, count } = anchor.runs;
    for (let at = 0; at < count; at++) {
      const hit = hits[at];
      if (this.#value >= enough && worthOf(hit) <= 1) continue;
      if (hitPosition(hit) >= from && hitPosition(hit) < to) this.#try(words, anchor, hit, from);
    }
    words.rewind();
  }

  #try({ inOrder, count }: PageWords, anchor: PageWord, anchorHit: number, from: number): void {
    const centre = hitPosition(anchorHit);
    let value = 0;
    let previous = -2;
    let first = centre;
    for (let i = 0; i < count; i++) {
      const word = inOrder[i];
      const hit =
        word === anchor ? anchorHit : bestHitNear(word, centre, centre + word.place - anchor.place);
      if (hit < 0) continue;
      const position = hitPosition(hit);
      value += word.idf * (worthOf(hit) + PHRASE_BONUS * Number(position === previous + 1));
      previous = position;
      if (position < first && position >= from) first = position;
    }
    if (value <= this.#value) return;
    this.#value = value;
    this.first = first;
    this.centre = centre;
  }
}

/** The word's hit at the position that the query puts it, or else its best within reach, or -1. */
function bestHitNear(word: PageWord, centre: number, expected: number): number {
  const { hits, count } = word.runs;
  let best = -1;
  for (
    let at = word.skipTo(centre - REACH);
    at < count && hitPosition(hits[at]) <= centre + REACH;
    at++
  ) {
    if (hitPosition(hits[at]) === expected) return hits[at];
    if (best < 0 || worthOf(hits[at]) > worthOf(best)) best = hits[at];
  }
  return best;
}
