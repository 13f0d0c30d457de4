const SPACE = 0x20;
const NEWLINE = 0x0a;

/** A buffer that is reused gives up room for more code units than this, which few pages need. */
export const MAX_KEPT_LENGTH = 2 << 20;

const DROPPED = 0;

/** What becomes of each UTF-16 code unit. Control characters never reach a page's text. */
const READINGS = new Uint16Array(0x10000)
  .map((_, code) => code)
  .fill(SPACE, 0, SPACE)
  .fill(SPACE, 0x7f, 0xa1)
  .fill(SPACE, 0x2000, 0x200b);
for (const code of [0x2028, 0x2029, 0x202f, 0x205f, 0x3000]) READINGS[code] = SPACE;
// Soft hyphens and zero-width marks say where a line may break, not where a word ends.
for (const code of [0, 0xad, 0x200b, 0x2060, 0xfeff]) READINGS[code] = DROPPED;

/** Gathers text as it reads: white space collapsed, and one `\n` between blocks. */
export class TextBuffer {
  /** May be lowered to an earlier value, to take back what came since. */
  length = 0;
  private codes = new Uint16Array(1024);

  clear(): void {
    this.length = 0;
    if (this.codes.length > MAX_KEPT_LENGTH) this.codes = new Uint16Array(0);
  }

  /** Appends `source[from..to)`, which must be valid UTF-8. */
  appendUtf8(source: Uint8Array, from: number, to: number): void {
    const codes = this.reserve(to - from);
    let length = this.length;
    let wasBlank = length === 0 || codes[length - 1] <= SPACE ? 1 : 0;
    for (let i = from; i < to; i++) {
      let code = source[i];
      if (code >= 0x80) {
        const more = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
        code &= 0x3f >> more;
        for (const last = i + more; i < last;) code = (code << 6) | (source[++i] & 0x3f);
        if (code > 0xffff) {
          codes[length++] = 0xd7c0 + (code >> 10);
          code = 0xdc00 | (code & 0x3ff);
        }
      }
      const read = READINGS[code];
      if (read === DROPPED) continue;
      // With no branch, since spaces come at random: a second one is written over.
      const blank = (read - SPACE - 1) >>> 31;
      codes[length] = read;
      length += 1 - (blank & wasBlank);
      wasBlank = blank;
    }
    this.length = length;
  }

  append(text: string): void {
    const bytes = Buffer.from(text);
    this.appendUtf8(bytes, 0, bytes.length);
  }

  endWord(): void {
    if (this.length > 0 && this.codes[this.length - 1] > SPACE) {
      this.reserve(1)[this.length++] = SPACE;
    }
  }

  endBlock(): void {
    this.endWord();
    if (this.length > 0) this.codes[this.length - 1] = NEWLINE;
  }

  slice(from = 0, to = this.length): string {
    return Buffer.from(this.codes.buffer, from * 2, (to - from) * 2).toString('utf16le');
  }

  private reserve(more: number): Uint16Array {
    if (this.length + more > this.codes.length) {
      const larger = new Uint16Array(2 * (this.length + more));
      larger.set(this.codes.subarray(0, this.length));
      this.codes = larger;
    }
    return this.codes;
  }
}

const line = new TextBuffer();

/** Puts text on one line, under the rules of `TextBuffer`. */
export function collapse(text: string): string {
  if (text === '') return text;
  line.clear();
  line.append(text);
  return line.slice().trimEnd();
}
