import { ByteReader, grow } from '@cooper/storage';
import type { DocumentIndex } from './document-index.ts';
import type { PieceList } from './piece-list.ts';
import { STRIDE_WORDS } from './text-encoder.ts';

/** Read on opening a page. It holds most pages whole, and the tables of nearly all. */
const FIRST_READ = 4096;

/** Reads the stored text of one page at a time, into memory that it reuses. */
export class StoredText {
  /** What `decode` gave: for each piece its number, doubled, plus 1 where a space follows. */
  codes = new Int32Array(1024);
  count = 0;
  /** The position of the first word among them. */
  firstPosition = 0;
  readonly #input = new ByteReader(Buffer.allocUnsafeSlow(FIRST_READ));
  #documents!: DocumentIndex;
  #start = 0;
  #size = 0;
  #loaded = 0;
  #stridesAt = 0;
  #sectionsAt = 0;
  #codesAt = 0;

  open(documents: DocumentIndex, ordinal: number): void {
    const input = this.#input;
    this.#documents = documents;
    this.#start = documents.column('textStart')[ordinal];
    this.#size = documents.column('textBytes')[ordinal];
    if (this.#size > input.buffer.length) input.buffer = Buffer.allocUnsafeSlow(this.#size);
    this.#loaded = Math.min(this.#size, FIRST_READ);
    this.#read(0, this.#loaded);
    input.position = 0;
    const strideBytes = input.varint();
    const sectionBytes = input.varint();
    this.#stridesAt = input.position;
    this.#sectionsAt = this.#stridesAt + strideBytes;
    this.#codesAt = this.#sectionsAt + sectionBytes;
    if (this.#codesAt > this.#loaded) this.#read(this.#loaded, (this.#loaded = this.#codesAt));
  }

  /** Decodes at least the words from one position up to another, with the separators after them. */
  decode(from: number, to: number): void {
    const input = this.#input;
    const firstStride = Math.floor(Math.max(0, from) / STRIDE_WORDS);
    let start = this.#codesAt;
    let end = start;
    let stride = 0;
    input.position = this.#stridesAt;
    this.firstPosition = 0;
    for (; stride * STRIDE_WORDS < to && input.position < this.#sectionsAt;) {
      end += input.varint();
      if (++stride > firstStride) continue;
      start = end;
      this.firstPosition = stride * STRIDE_WORDS;
    }
    if (stride * STRIDE_WORDS < to) end = this.#size;
    if (end > this.#loaded) this.#read(Math.max(start, this.#loaded), end);
    this.codes = grow(this.codes, end - start);
    input.position = start;
    this.count = input.varints(this.codes, 0, end - start, end);
  }

  /**
   * The position of the nearest heading at or before a position, and the piece of the nearest
   * fragment. Either is -1 for none.
   */
  sectionAt(position: number, pieces: PieceList): { heading: number; fragment: number } {
    const section = { heading: -1, fragment: -1 };
    this.forEachSection((start, headed, fragment) => {
      if (start > position) return false;
      if (headed) section.heading = start;
      if (pieces.size(fragment) > 0) section.fragment = fragment;
      return true;
    });
    return section;
  }

  /** Visits sections in order, until `visit` returns false. */
  forEachSection(visit: (position: number, headed: boolean, fragment: number) => boolean): void {
    const input = this.#input;
    let position = 0;
    for (input.position = this.#sectionsAt; input.position < this.#codesAt;) {
      const step = input.varint();
      position += step >> 1;
      if (!visit(position, (step & 1) === 1, input.varint())) return;
    }
  }

  #read(from: number, to: number): void {
    this.#documents.file.read('text', this.#start + from, to - from, this.#input.buffer, from);
  }
}
