import { ByteReader, grow, type SectionReader } from '@cooper/storage';
import { bitsFor } from '../../bits-for.ts';
import type { DocumentIndex } from '../document-index.ts';
import { peek, readBits, SLACK } from './bits.ts';
import type { Dictionary } from './dictionary.ts';
import { PHRASE, WORD_SHIFT } from './kind.ts';
import {
  COPY_LENGTH_BITS,
  COPY_REACH,
  distanceBits,
  MIN_COPY,
  type PageText,
  SECTION_FIELDS,
} from './page-layout.ts';
import { MAX_PHRASE_TOKENS } from './phrases.ts';

/** A page up to this size is read whole. Of a larger one, this much is likely to hold the tables. */
const WHOLE_READ = 6144;
const FIRST_READ = 1024;
/** Read before a passage, which mostly saves a second read for its heading. */
const READ_BEHIND = 512;

/** Reads the stored text of one page at a time, into memory that it reuses. */
export class StoredText {
  /** What has been decoded since `seek`. Replaced as it grows. */
  tokens: Int32Array = new Int32Array(1024);
  count = 0;
  /** The position of the first word among them. */
  firstPosition = 0;
  /** What `findSection` found: a position and a token, each -1 for none. */
  heading = -1;
  fragment = -1;

  readonly #input = new ByteReader(Buffer.allocUnsafeSlow(WHOLE_READ + SLACK));
  #view = new DataView(this.#input.buffer.buffer);
  #file!: SectionReader;
  #dictionary!: Dictionary;
  /** Of the page in its file. */
  #start = 0;
  /** Besides the tables, the buffer holds these bytes of the page, each at its own offset. */
  #loadedFrom = 0;
  #loadedTo = 0;

  #strides = 0;
  #sections = 0;
  // Widths and offsets, in bits.
  #positionBits = 0;
  #offsetBits = 0;
  #tokenBits = 0;
  #stridesAt = 0;
  #sectionsAt = 0;
  #codesAt = 0;
  #codesEnd = 0;

  // Decoding: its offset, where it must stop, the next word's position, and the first that is wanted.
  #at = 0;
  #end = 0;
  #position = 0;
  #from = 0;

  open(documents: DocumentIndex, dictionary: Dictionary, ordinal: number): void {
    const input = this.#input;
    const size = documents.textSizes[ordinal];
    this.#file = documents.file;
    this.#dictionary = dictionary;
    this.#start = documents.textStarts[ordinal];
    if (size + SLACK > input.buffer.length) {
      input.buffer = Buffer.allocUnsafeSlow(size + SLACK);
      this.#view = new DataView(input.buffer.buffer);
    }
    this.#read(0, size <= WHOLE_READ ? size : FIRST_READ);
    input.position = 0;
    this.#positionBits = bitsFor(input.varint());
    this.#strides = input.varint();
    this.#sections = input.varint();
    const codeBits = input.varint();
    this.#offsetBits = bitsFor(codeBits);
    this.#tokenBits = bitsFor(dictionary.kinds.length);
    this.#stridesAt = input.position * 8;
    this.#sectionsAt = this.#strideAt(this.#strides);
    this.#codesAt = (this.#sectionAt(this.#sections) + 7) & ~7;
    this.#codesEnd = this.#codesAt + codeBits;
    if (this.#codesAt >> 3 > this.#loadedTo) this.#read(this.#loadedTo, this.#codesAt >> 3);
  }

  /** Makes ready to decode the words from one position up to another, and the separators around them. */
  seek(from: number, to: number): void {
    const width = this.#positionBits + this.#offsetBits;
    const first = this.#countBelow(this.#stridesAt, width, this.#strides, from) - 1;
    let last = first + 1;
    while (last < this.#strides && this.#positionAt(this.#strideAt(last)) <= to) last++;
    this.#at = first < 0 ? this.#codesAt : this.#strideOffset(first);
    this.#end = last < this.#strides ? this.#strideOffset(last) : this.#codesEnd;
    this.#position = this.firstPosition = first < 0 ? 0 : this.#positionAt(this.#strideAt(first));
    this.#from = from;
    this.count = 0;
    const start = Math.max(this.#codesAt, this.#at - COPY_REACH) >> 3;
    const end = (this.#end + 7) >> 3;
    if (start < this.#loadedFrom || end > this.#loadedTo)
      this.#read(Math.max(this.#codesAt >> 3, start - READ_BEHIND), end);
  }

  /** Decodes at least this many more words, as far as `seek` allows. False where it added no token. */
  decode(words: number): boolean {
    const view = this.#view;
    const dictionary = this.#dictionary;
    const { code, copy, kinds } = dictionary;
    const from = this.#from;
    const end = this.#end;
    const before = this.count;
    let { tokens, count } = this;
    let at = this.#at;
    let position = this.#position;
    const to = Math.max(position, from) + words;
    for (let toCopy = 0, afterCopy = 0; toCopy > 0 || (position < to && at < end);) {
      const window = peek(view, at);
      const length = code.lengthOf(window);
      const symbol = code.symbolOf(window, length);
      if (symbol === copy) {
        const width = distanceBits(at - this.#codesAt) + COPY_LENGTH_BITS;
        const fields = readBits(view, at + length, width);
        toCopy = (fields & ((1 << COPY_LENGTH_BITS) - 1)) + MIN_COPY;
        afterCopy = at + length + width;
        at -= fields >> COPY_LENGTH_BITS;
        continue;
      }
      at = toCopy > 0 && --toCopy === 0 ? afterCopy : at + length;
      const kind = kinds[symbol];
      position += kind >> WORD_SHIFT;
      if (position < from) {
        this.firstPosition = position;
        continue;
      }
      if (count + MAX_PHRASE_TOKENS > tokens.length)
        tokens = this.tokens = grow(tokens, count + MAX_PHRASE_TOKENS);
      if (kind & PHRASE) count = dictionary.expand(symbol, tokens, count);
      else tokens[count++] = symbol;
    }
    this.#at = at;
    this.#position = position;
    this.count = count;
    return count > before;
  }

  /** Finds the nearest heading and the nearest fragment at or before a position. */
  findSection(position: number): void {
    const width = this.#sectionAt(1) - this.#sectionsAt;
    let section = this.#countBelow(this.#sectionsAt, width, this.#sections, position + 1);
    this.heading = this.fragment = -1;
    while (--section >= 0 && (this.heading < 0 || this.fragment < 0)) {
      const at = this.#sectionAt(section);
      if (this.heading < 0 && this.#headedAt(at) === 1) this.heading = this.#positionAt(at);
      if (this.fragment < 0 && this.#dictionary.size(this.#fragmentAt(at)) > 0)
        this.fragment = this.#fragmentAt(at);
    }
  }

  /** Decodes the whole page. `page` shares this object's tokens. */
  readAll(page: PageText): void {
    this.seek(0, 2 ** 29);
    this.decode(2 ** 29);
    page.symbols = this.tokens;
    page.count = this.count;
    page.sectionsEnd = this.#sections * SECTION_FIELDS;
    const sections = (page.sections = grow(page.sections, page.sectionsEnd));
    for (let section = 0, i = 0; section < this.#sections; section++) {
      const at = this.#sectionAt(section);
      sections[i++] = this.#positionAt(at);
      sections[i++] = this.#headedAt(at);
      sections[i++] = this.#fragmentAt(at);
    }
  }

  /** How many rows of a table start with a position below this one. */
  #countBelow(tableAt: number, width: number, rows: number, position: number): number {
    let low = 0;
    for (let high = rows; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#positionAt(tableAt + middle * width) < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #strideAt(stride: number): number {
    return this.#stridesAt + stride * (this.#positionBits + this.#offsetBits);
  }

  #sectionAt(section: number): number {
    return this.#sectionsAt + section * (this.#positionBits + 1 + this.#tokenBits);
  }

  #strideOffset(stride: number): number {
    const at = this.#strideAt(stride) + this.#positionBits;
    return this.#codesAt + readBits(this.#view, at, this.#offsetBits);
  }

  #positionAt(row: number): number {
    return readBits(this.#view, row, this.#positionBits);
  }

  #headedAt(row: number): number {
    return readBits(this.#view, row + this.#positionBits, 1);
  }

  #fragmentAt(row: number): number {
    return readBits(this.#view, row + this.#positionBits + 1, this.#tokenBits);
  }

  #read(from: number, to: number): void {
    this.#file.read('text', this.#start + from, to - from, this.#input.buffer, from);
    this.#loadedFrom = from;
    this.#loadedTo = to;
  }
}
