export const SEPARATOR = 1;
/** Continues a word and never starts one: accents, soft hyphens, joiners. */
export const MARK = 2;
export const LETTER = 3;
export const DIGIT = 4;
/** Of a script that puts no spaces between words, or that glues particles to them. */
export const UNSPACED = 5;
/** Half of a pair, so the class depends on the code point. */
export const SURROGATE = 6;

const unspaced =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ]/u;
// Hangul vowels and finals, and half-width voicing marks, complete the character before them.
const completing = /[\u1160-\u11ff]|\uff9e|\uff9f|\u00ad|\u200c|\u200d|\u2060/u;

export function classOfCodePoint(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (completing.test(character)) return MARK;
  if (!/[\p{L}\p{M}\p{Nd}\p{Nl}_]/u.test(character)) return SEPARATOR;
  if (unspaced.test(character)) return UNSPACED;
  if (/\p{M}/u.test(character)) return MARK;
  return /\p{Nd}/u.test(character) ? DIGIT : LETTER;
}

// Filled as characters are met, since classing them all would slow every start.
const classes = new Uint8Array(0x10000).fill(SURROGATE, 0xd800, 0xe000);

/** The class of a UTF-16 code unit. */
export function classOf(code: number): number {
  return classes[code] || (classes[code] = classOfCodePoint(code));
}

/** Whether a word is one character of a script without spaces. */
export function isUnspaced(word: string): boolean {
  const first = word.codePointAt(0) ?? 0;
  return first > 0x7f && classOfCodePoint(first) === UNSPACED;
}
