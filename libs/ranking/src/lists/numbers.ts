import { parseTerm, type WordList } from '@cooper/barrels';

const ZERO = 0x30;
const NINE = 0x39;
const DOT = 0x2e;
const plainNumber = /^\d+(?:\.\d+)?$/;

/** The terms of a word list that are numbers, and whole words. */
interface Numbers {
  values: Float64Array;
  ordinals: Int32Array;
}

/** Numbers are sorted as text, among hashes and versions, so they are picked out at the first range. */
const picked = new WeakMap<WordList, Numbers>();

/** Calls `visit` with the list's cursor on each number within a range. */
export function forEachNumber(words: WordList, from: number, to: number, visit: () => void): void {
  if (!picked.has(words)) picked.set(words, pickNumbers(words));
  const { values, ordinals } = picked.get(words)!;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < from || values[i] > to) continue;
    words.moveTo(ordinals[i]);
    visit();
  }
}

function pickNumbers(words: WordList): Numbers {
  const values: number[] = [];
  const ordinals: number[] = [];
  for (let more = words.seek('0'); more && words.keyBytes[0] <= NINE; more = words.next()) {
    if (words.postingBytes === 0 || !hasOnlyDigitsAndDots(words.keyBytes)) continue;
    const { word, variant } = parseTerm(words.key);
    if (variant !== 0 || !plainNumber.test(word)) continue;
    values.push(Number(word));
    ordinals.push(words.ordinal);
  }
  return { values: Float64Array.from(values), ordinals: Int32Array.from(ordinals) };
}

/** Rules out most stems without making a string. */
function hasOnlyDigitsAndDots(key: Uint8Array): boolean {
  let at = 0;
  while ((key[at] >= ZERO && key[at] <= NINE) || key[at] === DOT) at++;
  return key[at] === 0;
}
