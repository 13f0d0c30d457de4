import {
  classOf,
  classOfCodePoint,
  DIGIT,
  LETTER,
  MARK,
  SEPARATOR,
  SURROGATE,
  UNSPACED,
} from './characters.ts';

/** Longer runs, such as base64, are cut into pieces of this many code units. */
const MAX_PIECE_LENGTH = 100;

const LOOK_AHEAD = 4;
/** Room for a longer text is given back at the next. */
const KEPT_LENGTH = 1 << 21;
/** Up to this length, a loop copies faster than a call into the runtime. */
const SHORT_TEXT = 40;

const NEWLINE = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const PLUS = 0x2b;
const DASH = 0x2d;
const DOT = 0x2e;

/**
 * The one tokenizer. It cuts text into pieces, each a word or a run of separators, and allocates
 * nothing. The pieces, with a space after each that is `spaced`, spell the text exactly.
 *
 * A word is a run of letters, digits and underscores, with dots between digits (`3.14`), or a
 * trailing `++` or `#` (`C++`, `C#`); or an option (`--dry-run`); or one character of an unspaced script.
 */
export class Scanner {
  start = 0;
  end = 0;
  isWord = false;
  spaced = false;
  /** The text, then zeros. An array reads several times faster than a string of unknown shape. */
  codes = new Uint16Array(256);
  #bytes = Buffer.from(this.codes.buffer);
  #length = 0;

  reset(text: string): void {
    const length = (this.#length = text.length);
    if (length + LOOK_AHEAD > this.codes.length || this.codes.length > KEPT_LENGTH) {
      this.codes = new Uint16Array(length + LOOK_AHEAD + Math.min(length, KEPT_LENGTH / 4));
      this.#bytes = Buffer.from(this.codes.buffer);
    }
    const { codes } = this;
    if (length > SHORT_TEXT) this.#bytes.write(text, 'utf16le');
    else for (let i = 0; i < length; i++) codes[i] = text.charCodeAt(i);
    for (let i = length; i < length + LOOK_AHEAD; i++) codes[i] = 0;
    this.end = 0;
    this.spaced = false;
  }

  /** Moves to the next piece. False at the end of the text. */
  next(): boolean {
    const start = this.spaced ? this.end + 1 : this.end;
    if (start >= this.#length) return false;
    const kind = this.#classAt(start);
    let end: number;
    this.isWord = true;
    if (kind === LETTER || kind === DIGIT) end = this.#wordEnd(start, start);
    else if (kind === UNSPACED) end = this.#characterEnd(start);
    else if (this.#isOption(start)) end = this.#wordEnd(start, start + 2);
    else {
      this.isWord = false;
      end = this.#separatorEnd(start);
    }
    this.start = start;
    this.end = end;
    this.spaced = this.codes[end] === SPACE;
    return true;
  }

  #classAt(at: number): number {
    const kind = classOf(this.codes[at]);
    if (kind !== SURROGATE) return kind;
    if (this.#after(at) === at + 1) return SEPARATOR;
    return classOfCodePoint(
      0x10000 + ((this.codes[at] & 0x3ff) << 10) + (this.codes[at + 1] & 0x3ff),
    );
  }

  /** Steps over one code point. */
  #after(at: number): number {
    const { codes } = this;
    return (codes[at] & 0xfc00) === 0xd800 && (codes[at + 1] & 0xfc00) === 0xdc00 ? at + 2 : at + 1;
  }

  /** `from` is past the dashes of an option, which may have more. */
  #wordEnd(start: number, from: number): number {
    const { codes } = this;
    let at = from;
    while (at < start + MAX_PIECE_LENGTH) {
      const code = codes[at];
      const kind = classOf(code);
      if (kind >= MARK && kind <= DIGIT) at++;
      else if (code === SPACE) break;
      else if (kind === SURROGATE) {
        const whole = this.#classAt(at);
        if (whole < MARK || whole > DIGIT) break;
        at += 2;
      } else if (
        code === DOT &&
        this.#classAt(at - 1) === DIGIT &&
        this.#classAt(at + 1) === DIGIT
      ) {
        at++;
      } else if (code === DASH && from > start && this.#classAt(at + 1) === LETTER) at++;
      else return code === PLUS || code === HASH ? this.#suffixEnd(start, at) : at;
    }
    return at;
  }

  #suffixEnd(start: number, at: number): number {
    const { codes } = this;
    if (this.#classAt(at - 1) !== LETTER) return at;
    if (codes[at] === PLUS)
      return codes[at + 1] === PLUS && this.#classAt(at + 2) !== LETTER ? at + 2 : at;
    const next = this.#classAt(at + 1);
    return at === start + 1 && next !== LETTER && next !== DIGIT ? at + 1 : at;
  }

  #characterEnd(start: number): number {
    let at = this.#after(start);
    while (at - start < MAX_PIECE_LENGTH && this.#classAt(at) === MARK) at = this.#after(at);
    return at;
  }

  #isOption(at: number): boolean {
    const { codes } = this;
    if (codes[at] !== DASH || codes[at + 1] !== DASH || this.#classAt(at + 2) !== LETTER)
      return false;
    return at === 0 || (this.#classAt(at - 1) === SEPARATOR && codes[at - 1] !== DASH);
  }

  /** A line break is a piece of its own, so that passages can start and end at one. */
  #separatorEnd(start: number): number {
    const { codes } = this;
    if (codes[start] === NEWLINE) return start + 1;
    const limit = Math.min(this.#length, start + MAX_PIECE_LENGTH);
    let at = this.#after(start);
    while (at < limit) {
      const code = codes[at];
      if (code === SPACE || code === NEWLINE || this.#classAt(at) > MARK || this.#isOption(at))
        break;
      at = this.#after(at);
    }
    return at;
  }
}
