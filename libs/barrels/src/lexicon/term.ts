// A term is a word as the lexicon knows it. Its key is: the stem, a zero byte, a tag (the stemmer's
// number, then two bits of variant) and, where the word differs from its stem, the length of their
// shared start and the rest of the word. So all forms of a word lie side by side in the lexicon, and
// share their lists in the barrels.
//
// Keys are UTF-8 held in strings of one byte a character, which compare as their bytes do.

import { stem } from '@cooper/words';

/** The word is a part of an identifier. */
export const PART = 1;
/** The word is in an element's id. Readers cannot see it, so it scores and never matches. */
export const HIDDEN = 2;

export interface Term {
  /** As a key. */
  word: string;
  stemmer: number;
  /** Zero, or `PART` and `HIDDEN` combined. */
  variant: number;
}

const nonAscii = /\P{ASCII}/u;

export function toKey(text: string): string {
  return nonAscii.test(text) ? Buffer.from(text).toString('latin1') : text;
}

export function fromKey(key: string): string {
  return nonAscii.test(key) ? Buffer.from(key, 'latin1').toString() : key;
}

export function sharedLength(a: string, b: string): number {
  const limit = Math.min(a.length, b.length);
  let length = 0;
  while (length < limit && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** What the keys of all of a word's forms start with. */
export function stemKey(word: string, stemmer: number): string {
  return `${toKey(stem(word, stemmer))}\0`;
}

/** What follows the tag in the key of this very form. */
export function formKey(start: string, word: string): string {
  const form = toKey(word);
  const shared = sharedLength(start, form);
  if (shared === form.length && shared === start.length - 1) return '';
  return String.fromCharCode(shared) + form.slice(shared);
}

export function termKey(word: string, stemmer: number, variant: number): string {
  const start = stemKey(word, stemmer);
  return start + String.fromCharCode((stemmer << 2) | variant) + formKey(start, word);
}

/** The start that a key shares with the other terms of its stem. */
export function stemOfKey(key: string): string {
  return key.slice(0, key.indexOf('\0') + 1);
}

/** Whether the key in these bytes ends with its tag. */
export function isOwnStem(key: Uint8Array, length: number): boolean {
  let end = 0;
  while (key[end] !== 0) end++;
  return length === end + 2;
}

export function parseTerm(key: string): Term {
  const end = key.indexOf('\0');
  const tag = key.charCodeAt(end + 1);
  const word =
    key.length === end + 2
      ? key.slice(0, end)
      : key.slice(0, key.charCodeAt(end + 2)) + key.slice(end + 3);
  return { word, stemmer: tag >> 2, variant: tag & 3 };
}
