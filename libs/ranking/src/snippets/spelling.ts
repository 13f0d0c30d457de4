import { type Dictionary, Kind, type StoredText } from '@cooper/barrels';
import type { Range } from '@cooper/protos';
import type { PageWords } from './page-words.ts';

const { ENDS_LINE, SPACED, WIDE, WORD, WORD_SHIFT } = Kind;

/** How many more words are decoded where a text is still short of its length. */
const MORE_WORDS = 6;
const SPACE = 0x20;

/** Room for the longest length in UTF-8 and a last token. */
const output = Buffer.allocUnsafeSlow(4096);
const outputView = new DataView(output.buffer);

export interface Start {
  /** A place in `StoredText.tokens`. */
  index: number;
  /** Of the first word from there on. */
  position: number;
}

/** Only a script without spaces has more words in this length, and its characters are mostly wide. */
export const mostWords = (length: number): number => length >> 1;

/**
 * Spells a text up to a length and its `mostWords`, with line breaks as spaces. It adds the hits of
 * `words` to `highlights`, and without them ends with the line.
 */
export function spell(
  text: StoredText,
  { kinds, starts, view }: Dictionary,
  { index, position }: Start,
  maxLength: number,
  words?: PageWords,
  highlights: Range[] = [],
): string {
  const end = position + mostWords(maxLength);
  let hit = words ? words.nextHit(position) : -1;
  let last: Range | undefined;
  /** In bytes, and how many of them UTF-16 does without. */
  let size = 0;
  let surplus = 0;
  let spaced = 0;
  for (let i = index; i < text.count || text.decode(MORE_WORDS); i++) {
    const token = text.tokens[i];
    const kind = kinds[token];
    if (kind & ENDS_LINE) {
      if (!words) break;
      if (size > 0) spaced = 1;
      continue;
    }
    if (size - surplus >= maxLength && (spaced || kind & WORD || size > 4 * maxLength)) break;
    if (position === end && kind & WORD) break;
    output[size] = SPACE;
    size += spaced;
    spaced = Number((kind & SPACED) !== 0);

    const before = size;
    const start = starts[token] | 0;
    const bytes = (starts[token + 1] - start) | 0;
    // Eight bytes at a time, which is once for most tokens. The next one writes over the excess.
    let done = 0;
    do {
      outputView.setInt32(size + done, view.getInt32(start + done, true), true);
      outputView.setInt32(size + done + 4, view.getInt32(start + done + 4, true), true);
    } while ((done += 8) < bytes);
    size += bytes;
    const from = before - surplus;
    if (kind & WIDE) surplus += surplusIn(before, size);

    position += kind >> WORD_SHIFT;
    if (position - 1 !== hit || !words || hit < 0) continue;
    if (last?.end === from) last.end = size - surplus;
    else highlights.push((last = { start: from, end: size - surplus }));
    hit = words.nextHit(position);
  }
  return output.toString(surplus === 0 ? 'latin1' : 'utf8', 0, size);
}

function surplusIn(start: number, end: number): number {
  let surplus = 0;
  for (let i = start; i < end; i++) {
    if (output[i] >= 0xf0) surplus--;
    else if (output[i] >> 6 === 2) surplus++;
  }
  return surplus;
}
