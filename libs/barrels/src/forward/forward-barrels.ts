// A forward block is a documents file with two more sections.
//
//   section forward          the 64 forward barrels, one after another
//   section forward.starts   float64: where each starts, and where the last ends
//
// A barrel is four varints (its counts of words and postings, and the sizes of the next two parts),
// then its dictionary (keys with their lengths; a word's place is its wordID), its entries and its
// postings (see HitCollector). An entry is a varint of the wordID and a bit that starts a new page,
// then that page's ordinal if so, then the size of the posting.

import { ByteReader, ByteWriter, type SectionReader, type SectionWriter } from '@cooper/storage';
import type { HitCollector } from '../hits/hit-collector.ts';
import { writeSection } from '../sections.ts';
import type { TermTable } from './term-table.ts';

export class ForwardBarrelWriter {
  readonly #dictionary = new ByteWriter();
  readonly #entries = new ByteWriter();
  readonly #postings = new ByteWriter();
  #words = 0;
  #count = 0;
  #page = -1;

  static writeAll(file: SectionWriter, barrels: ForwardBarrelWriter[]): void {
    const starts = new Float64Array(barrels.length + 1);
    file.begin('forward');
    barrels.forEach((barrel, range) => {
      if (barrel.#count > 0) barrel.#write(file);
      starts[range + 1] = file.position;
    });
    writeSection(file, 'forward.starts', starts);
  }

  get bytes(): number {
    return this.#dictionary.length + this.#entries.length + this.#postings.length;
  }

  /** Returns the new word's wordID. */
  addWord(terms: TermTable, term: number): number {
    terms.copyKey(term, this.#dictionary);
    return this.#words++;
  }

  addPosting(page: number, wordId: number, term: number, hits: HitCollector): void {
    const start = this.#postings.length;
    hits.writePosting(term, this.#postings);
    if (page === this.#page) this.#entries.varint(wordId * 2);
    else {
      this.#entries.varint(wordId * 2 + 1);
      this.#entries.varint((this.#page = page));
    }
    this.#entries.varint(this.#postings.length - start);
    this.#count++;
  }

  clear(): void {
    this.#dictionary.clear();
    this.#entries.clear();
    this.#postings.clear();
    this.#words = 0;
    this.#count = 0;
    this.#page = -1;
  }

  #write(file: SectionWriter): void {
    header.clear();
    header.varint(this.#words);
    header.varint(this.#count);
    header.varint(this.#dictionary.length);
    header.varint(this.#entries.length);
    for (const part of [header, this.#dictionary, this.#entries, this.#postings])
      file.write(part.view());
  }
}

const header = new ByteWriter();

/** One word range of one forward block. */
export class ForwardBarrel {
  readonly words: number;
  /** Their keys by wordID, each after its length. */
  readonly dictionary: Buffer;
  readonly count: number;
  readonly postings: Buffer;
  readonly #entries: Buffer;

  constructor(bytes: Buffer) {
    const input = new ByteReader(bytes);
    this.words = input.varint();
    this.count = input.varint();
    const dictionaryBytes = input.varint();
    const entryBytes = input.varint();
    this.dictionary = input.bytes(dictionaryBytes);
    this.#entries = input.bytes(entryBytes);
    this.postings = bytes.subarray(input.position);
  }

  /** Visits the postings in page order, giving where each starts in `postings`. */
  forEach(visit: (page: number, wordId: number, offset: number) => void): void {
    const input = new ByteReader(this.#entries);
    for (let i = 0, page = 0, offset = 0; i < this.count; i++) {
      const word = input.varint();
      if (word & 1) page = input.varint();
      visit(page, word >> 1, offset);
      offset += input.varint();
    }
  }
}

export class ForwardBarrels {
  readonly #file: SectionReader;
  readonly #starts: Float64Array;

  constructor(file: SectionReader) {
    this.#file = file;
    this.#starts = new Float64Array(file.readAll('forward.starts').buffer);
  }

  has(range: number): boolean {
    return this.#starts[range + 1] > this.#starts[range];
  }

  read(range: number): ForwardBarrel {
    const bytes = Buffer.allocUnsafe(this.#starts[range + 1] - this.#starts[range]);
    this.#file.read('forward', this.#starts[range], bytes.length, bytes);
    return new ForwardBarrel(bytes);
  }
}
