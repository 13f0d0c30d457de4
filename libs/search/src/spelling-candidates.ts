import type { Vocabulary } from '@cooper/ranking';
import { isUnspaced } from '@cooper/words';

/** What a person may have meant by one word. */
export interface Candidate {
  /** One word, or two where a space was missed. */
  text: string;
  /** A logarithm: how common the text is, less how unlikely the slip. */
  likelihood: number;
}

const MAX_CANDIDATES = 8;
const MIN_LENGTH = 2;
const MAX_LENGTH = 64;
/** Shorter words have too many neighbours at two edits. */
const TWO_EDITS_FROM = 6;
/** A word that pages use is doubted only for one this many times as common. */
const COMMONER = 10;
/** People search for rare words more than pages use them. */
const FREQUENCY_WEIGHT = 0.5;

/**
 * The cost of each kind of slip. A word can lose a letter or swap two in few ways, and gain or
 * change one in many, so any one slip of the first kinds is the likelier.
 */
const COST = { lost: 0, swapped: 0, doubled: 0.5, changed: 3, gained: 3, space: 5, twoEdits: 8 };

/** Numbers, versions and unspaced characters have no spelling. */
export function isSpellable(word: string): boolean {
  const fits = word.length >= MIN_LENGTH && word.length <= MAX_LENGTH;
  return fits && /\p{L}/u.test(word) && !isUnspaced(word);
}

/** For words that are one edit apart. */
function costOfSlip(typed: string, meant: string): number {
  if (typed.length < meant.length) return COST.lost;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  if (typed.length > meant.length) return typed[at] === typed[at - 1] ? COST.doubled : COST.gained;
  return typed[at + 1] === meant[at + 1] ? COST.changed : COST.swapped;
}

const digitsOf = (word: string): string => word.replace(/\D/g, '');

function candidate(text: string, frequency: number, cost: number): Candidate {
  return { text, likelihood: FREQUENCY_WEIGHT * Math.log(frequency) - cost };
}

function splitsOf(word: string, vocabulary: Vocabulary): Candidate[] {
  const splits: Candidate[] = [];
  if (!/^\p{L}+$/u.test(word)) return splits;
  for (let at = 3; at <= word.length - 3; at++) {
    const [left, right] = [word.slice(0, at), word.slice(at)];
    const frequency =
      vocabulary.frequency(left) &&
      Math.min(vocabulary.frequency(left), vocabulary.frequency(right));
    if (frequency > 0) splits.push(candidate(`${left} ${right}`, frequency, COST.space));
  }
  return splits;
}

/**
 * The likeliest first. `frequency` is that of the word as typed. With `farther`, a word that has no
 * neighbour at one edit is also tried at two, and as two words.
 */
export function candidatesFor(
  word: string,
  { frequency, farther }: { frequency: number; farther: boolean },
  vocabulary: Vocabulary,
): Candidate[] {
  const within = (maxEdits: number): Candidate[] =>
    vocabulary
      .near(word, maxEdits)
      .filter((near) => near.word !== word && near.frequency > frequency * COMMONER)
      // `x86` is not a slip for `x64`, nor one ticket's number for another's.
      .filter((near) => digitsOf(near.word) === digitsOf(word))
      .map((near) =>
        candidate(
          near.word,
          near.frequency,
          near.edits === 1 ? costOfSlip(word, near.word) : COST.twoEdits,
        ),
      );
  let candidates = within(1);
  if (farther && candidates.length === 0) {
    candidates = [
      ...(word.length >= TWO_EDITS_FROM ? within(2) : []),
      ...splitsOf(word, vocabulary),
    ];
  }
  return candidates.sort((a, b) => b.likelihood - a.likelihood).slice(0, MAX_CANDIDATES);
}
