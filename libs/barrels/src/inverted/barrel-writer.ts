import { ByteWriter, type SectionWriter } from '@cooper/storage';
import { WordListWriter } from '../lexicon/word-list.ts';
import { ListEncoder } from './list-encoder.ts';
import type { ListBuffer, PostingBuffer } from './posting-buffer.ts';

const FLUSH_BYTES = 1 << 18;

/** The one postings writer: for barrels, anchor barrels and spilled runs alike. */
export class BarrelWriter {
  readonly #file: SectionWriter;
  readonly #words = new WordListWriter('postings');
  readonly #output = new ByteWriter();
  readonly #short: ListEncoder;
  readonly #full: ListEncoder;

  /** Takes the length of each page, in words. */
  constructor(file: SectionWriter, lengths: Uint32Array) {
    this.#file = file;
    this.#short = new ListEncoder(lengths);
    this.#full = new ListEncoder(lengths);
    file.begin('postings');
  }

  /** Keys must rise. A word with no postings is left out. */
  add(key: string, postings: PostingBuffer): void {
    const { short, full } = postings;
    if (short.count + full.count === 0) return;
    const output = this.#output;
    const start = output.length;
    this.#short.encode(short);
    this.#full.encode(full);
    output.varint(short.count);
    output.varint(full.count);
    if (short.count > 0 && full.count > 0) {
      output.varint(this.#short.size);
      output.varint(this.#short.hits.length);
    }
    this.#append(this.#short.skips);
    this.#append(this.#short.blocks);
    this.#append(this.#full.skips);
    this.#append(this.#full.blocks);
    const hitsStart = output.length;
    this.#append(this.#short.hits);
    this.#append(this.#full.hits);
    this.#words.add(key, countPages(short, full), hitsStart - start, output.length - hitsStart);
    if (output.length > FLUSH_BYTES) this.#flush();
  }

  finish(): void {
    this.#flush();
    this.#words.write(this.#file, 'words');
  }

  #append(part: ByteWriter): void {
    if (part.length > 0) this.#output.bytes(part.buffer, 0, part.length);
  }

  #flush(): void {
    this.#file.write(this.#output.view());
    this.#output.clear();
  }
}

/** The size of the union of two sorted lists. */
function countPages(short: ListBuffer, full: ListBuffer): number {
  let shared = 0;
  for (let i = 0, j = 0; i < short.count && j < full.count;) {
    const difference = short.pages[i] - full.pages[j];
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return short.count + full.count - shared;
}
