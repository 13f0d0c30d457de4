// Text is a row of symbols. A token is a word, a run of separators or a fragment, with the space after
// it if there is one. A phrase stands for the tokens of a sentence that is repeated. A symbol's kind
// is these flags, and above them its number of words.

/** A token that ends a sentence or a line, and any phrase. */
export const ENDS_SENTENCE = 1;
export const SPACED = 2;
/** A line break, or a phrase that ends with one. */
export const ENDS_LINE = 4;
/** A token with more than ASCII. */
export const WIDE = 8;
export const PHRASE = 16;
export const WORD_SHIFT = 8;
export const WORD = 1 << WORD_SHIFT;

const ENDINGS = Buffer.from('.!?');
const IDEOGRAPHIC_FULL_STOP = 0xe38082;

/** The kind of a token, from its UTF-8 without the space. `flags` may have `WORD` and `SPACED`. */
export function kindOf(bytes: Buffer, start: number, end: number, flags: number): number {
  let kind = flags;
  for (let i = start; i < end; i++) if (bytes[i] > 0x7f) kind |= WIDE;
  if (flags & WORD || end === start) return kind;
  const last = bytes[end - 1];
  if (last === 0x0a && end - start === 1) return kind | ENDS_LINE | ENDS_SENTENCE;
  const ends =
    (flags & SPACED && ENDINGS.some((ending) => ending === last)) ||
    (last === 0x82 && end - start >= 3 && bytes.readUIntBE(end - 3, 3) === IDEOGRAPHIC_FULL_STOP);
  return ends ? kind | ENDS_SENTENCE : kind;
}
