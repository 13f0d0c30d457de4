const SPACE = 0x20;
const NEWLINE = 0x0a;

/** A buffer that is reused gives up room for more code units than this, which few pages need. */
export const MAX_KEPT_LENGTH = 2 << 20;

const KEEP = 0;
const BLANK = 1;
const DROP = 2;

/** What becomes of each UTF-16 code unit. Control characters never reach a page's text. */
const FATES = new Uint8Array(0x10000)
  .fill(BLANK, 0, SPACE + 1)
  .fill(BLANK, 0x7f, 0xa1)
  .fill(BLANK, 0x2000, 0x200b);
for (const code of [0x2028, 0x2029, 0x202f, 0x205f, 0x3000]) FATES[code] = BLANK;
// Soft hyphens and zero-width marks say where a line may break, not where a word ends.
for (const code of [0, 0xad, 0x200b, 0x2060, 0xfeff]) FATES[code] = DROP;

/** Gathers text as it reads: white space collapsed, and one `\n` between blocks. */
export class TextBuffer {
  /** May be lowered to an earlier value, to take back what came since. */
  length = 0;
  private codes = new Uint16Array(1024);

  clear(): void {
    this.length = 0;
    if (this.codes.length > MAX_KEPT_LENGTH) this.codes = new Uint16Array(0);
  }

  /** Appends `source[from..to)`. */
  appendCodes(source: Uint16Array, from: number, to: number): void {
    const codes = this.reserve(to - from);
    let length = this.length;
    let blank = length === 0 || codes[length - 1] <= SPACE;
    for (let i = from; i < to; i++) {
      const code = source[i];
      const fate = FATES[code];
      if (fate === KEEP) {
        codes[length++] = code;
        blank = false;
      } else if (fate === BLANK && !blank) {
        codes[length++] = SPACE;
        blank = true;
      }
    }
    this.length = length;
  }

  append(text: string): void {
    const codes = this.reserve(text.length);
    // Collapsing in place is safe: it never writes ahead of what it has read.
    for (let i = 0; i < text.length; i++) codes[this.length + i] = text.charCodeAt(i);
    this.appendCodes(codes, this.length, this.length + text.length);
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
