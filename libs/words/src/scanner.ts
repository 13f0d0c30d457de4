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
 * A word is a run of letters, digits and underscores, with dots between digits (`3.14`), a leading
 * `--` (`--force`) or a trailing `++` or `#` (`C++`, `C#`); or one character of an unspaced script.
 */
export class Scanner {
  start = 0;
  end = 0;
  isWord = false;
  spaced = false;
  #text = '';

  reset(text: string): void {
    this.#text = text;
    this.end = 0;
    this.spaced = false;
  }

  /** Moves to the next piece. False at the end of the text. */
  next(): boolean {
    const text = this.#text;
    const start = this.spaced ? this.end + 1 : this.end;
    if (start >= text.length) return false;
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
    this.spaced = end < text.length && text.charCodeAt(end) === SPACE;
    return true;
  }

  #classAt(at: number): number {
    const text = this.#text;
    if (at < 0 || at >= text.length) return SEPARATOR;
    const kind = classOf(text.charCodeAt(at));
    return kind === SURROGATE ? classOfCodePoint(text.codePointAt(at)!) : kind;
  }

  #after(at: number): number {
    return this.#text.codePointAt(at)! > 0xffff ? at + 2 : at + 1;
  }

  #wordEnd(start: number, from: number): number {
    const text = this.#text;
    const limit = Math.min(text.length, start + MAX_PIECE_LENGTH);
    let at = from;
    while (at < limit) {
      const code = text.charCodeAt(at);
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
      } else return code === PLUS || code === HASH ? this.#suffixEnd(start, at) : at;
    }
    return at;
  }

  #suffixEnd(start: number, at: number): number {
    const text = this.#text;
    if (this.#classAt(at - 1) !== LETTER) return at;
    if (text.charCodeAt(at) === PLUS) {
      return text.startsWith('++', at) && this.#classAt(at + 2) !== LETTER ? at + 2 : at;
    }
    const next = this.#classAt(at + 1);
    return at === start + 1 && next !== LETTER && next !== DIGIT ? at + 1 : at;
  }

  #characterEnd(start: number): number {
    let at = this.#after(start);
    while (at - start < MAX_PIECE_LENGTH && this.#classAt(at) === MARK) at = this.#after(at);
    return at;
  }

  #isOption(at: number): boolean {
    const text = this.#text;
    return (
      text.charCodeAt(at) === DASH &&
      text.startsWith('--', at) &&
      this.#classAt(at + 2) === LETTER &&
      this.#classAt(at - 1) === SEPARATOR &&
      (at === 0 || text.charCodeAt(at - 1) !== DASH)
    );
  }

  /** A line break is a piece of its own, so that passages can start and end at one. */
  #separatorEnd(start: number): number {
    const text = this.#text;
    if (text.charCodeAt(start) === NEWLINE) return start + 1;
    const limit = Math.min(text.length, start + MAX_PIECE_LENGTH);
    let at = this.#after(start);
    while (at < limit) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === NEWLINE || this.#classAt(at) > MARK || this.#isOption(at))
        break;
      at = this.#after(at);
    }
    return at;
  }
}
