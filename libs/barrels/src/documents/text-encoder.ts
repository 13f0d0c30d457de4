// A page's text in a forward block, which is written once and read once.
//
//   header     uint32: the length of the next part
//   sections   for each: its position, 1 where it has a heading, and its fragment's token
//   tokens     for each piece: its number, doubled, plus 1 where a space follows
//
// Numbers are uint16. One from `LONG` up takes two: `LONG` plus its high half, then its low half.

import { type ByteWriter, grow } from '@cooper/storage';
import type { DocumentIndex } from './document-index.ts';
import type { PageText } from './text/page-layout.ts';

const LONG = 0xc000;
const READ_BYTES = 1 << 18;
/**
 * A run of separators keeps at least this many at each end, which is more than a snippet shows. Its
 * middle is dropped, as a passage is decoded from word to word.
 */
const KEPT_SEPARATORS = 256;

class Numbers {
  units = new Uint16Array(1024);
  length = 0;

  add(value: number): void {
    if (this.length + 2 > this.units.length) this.units = grow(this.units, this.length + 2);
    if (value >= LONG) this.units[this.length++] = LONG + (value >> 16);
    this.units[this.length++] = value;
  }

  writeTo(output: ByteWriter): void {
    output.bytes(new Uint8Array(this.units.buffer, 0, 2 * this.length));
  }
}

export class TextEncoder {
  words = 0;
  readonly #sections = new Numbers();
  readonly #tokens = new Numbers();
  /** The separators kept since the last word, and where in `#tokens` those to drop next start and end. */
  #run = 0;
  #dropFrom = 0;
  #dropTo = 0;

  addWord(piece: number, spaced: boolean): void {
    this.words++;
    this.#run = 0;
    this.#tokens.add(piece * 2 + Number(spaced));
  }

  addSeparator(piece: number, spaced: boolean): void {
    this.#tokens.add(piece * 2 + Number(spaced));
    if (++this.#run % KEPT_SEPARATORS === 0) this.#shortenRun();
  }

  addSection(position: number, headed: boolean, fragment: number): void {
    this.#sections.add(position);
    this.#sections.add(Number(headed));
    this.#sections.add(fragment * 2);
  }

  /** Returns the size written. */
  writeTo(output: ByteWriter): number {
    const start = output.length;
    output.uint32(this.#sections.length);
    this.#sections.writeTo(output);
    this.#tokens.writeTo(output);
    return output.length - start;
  }

  clear(): void {
    this.words = this.#run = this.#sections.length = this.#tokens.length = 0;
  }

  #shortenRun(): void {
    const tokens = this.#tokens;
    if (this.#run === KEPT_SEPARATORS) this.#dropFrom = tokens.length;
    if (this.#run === 3 * KEPT_SEPARATORS) {
      tokens.units.copyWithin(this.#dropFrom, this.#dropTo, tokens.length);
      tokens.length -= this.#dropTo - this.#dropFrom;
      this.#run -= KEPT_SEPARATORS;
    }
    this.#dropTo = tokens.length;
  }
}

/** Decodes a forward block's pages, which is fastest in order. */
export class BlockTextReader {
  readonly #documents: DocumentIndex;
  #units = new Uint16Array(0);
  /** The bytes of the section that `#units` holds. */
  #from = 0;
  #to = 0;

  constructor(documents: DocumentIndex) {
    this.#documents = documents;
  }

  read(ordinal: number, page: PageText): void {
    const size = this.#documents.textSizes[ordinal];
    const start = this.#load(this.#documents.textStarts[ordinal], size);
    const units = this.#units;
    const end = start + (size >> 1);
    const tokensAt = start + 2 + (units[start] | (units[start + 1] << 16));
    page.sections = grow(page.sections, tokensAt - start);
    page.sectionsEnd = decode(units, start + 2, tokensAt, page.sections);
    page.symbols = grow(page.symbols, end - tokensAt);
    page.count = decode(units, tokensAt, end, page.symbols);
  }

  /** Returns where these bytes start in `#units`. */
  #load(start: number, size: number): number {
    if (start < this.#from || start + size > this.#to) {
      const { file } = this.#documents;
      const length = Math.min(Math.max(size, READ_BYTES), file.size('text') - start);
      this.#units = grow(this.#units, length >> 1);
      file.read('text', start, length, new Uint8Array(this.#units.buffer));
      this.#from = start;
      this.#to = start + length;
    }
    return (start - this.#from) >> 1;
  }
}

function decode(units: Uint16Array, start: number, end: number, target: Int32Array): number {
  let count = 0;
  for (let at = start; at < end;) {
    const unit = units[at++];
    target[count++] = unit < LONG ? unit : ((unit - LONG) << 16) | units[at++];
  }
  return count;
}
