import { ByteWriter, grow, type SectionWriter } from '@cooper/storage';
import { FIRST_SHORT_TYPE } from '../hits/hit.ts';
import { WordListWriter } from '../lexicon/word-list.ts';
import { kindTerm, kindType } from './kind.ts';
import { ListEncoder } from './list-encoder.ts';
import { pageOrder } from './page-order.ts';
import type { PostingBuffer } from './posting-buffer.ts';

const FLUSH_BYTES = 1 << 18;

/** The one postings writer: for barrels, anchor barrels and spilled runs alike. */
export class BarrelWriter {
  readonly #file: SectionWriter;
  readonly #words = new WordListWriter('postings');
  readonly #output = new ByteWriter();
  readonly #hits = new ByteWriter();
  readonly #short = new ListEncoder();
  readonly #full = new ListEncoder();
  // By term of the buffer.
  #pageCounts = new Int32Array(64);
  #lastPages = new Int32Array(64);
  #places = new Int32Array(64);

  constructor(file: SectionWriter) {
    this.#file = file;
    file.begin('postings');
  }

  /** Stems must rise. A term with no postings is left out. */
  add(postings: PostingBuffer): void {
    if (postings.count === 0) return;
    this.#deal(postings);
    const { terms } = postings;
    const pageCounts = this.#pageCounts;
    const kept: number[] = [];
    for (let term = 0; term < terms.length; term++) if (pageCounts[term] > 0) kept.push(term);
    if (kept.length > 1) kept.sort((a, b) => (terms[a] < terms[b] ? -1 : 1));
    for (let place = 0; place < kept.length; place++) this.#places[kept[place]] = place;

    const output = this.#output;
    const hits = this.#hits;
    const start = output.length;
    this.#short.write(postings, this.#places, output, hits);
    this.#full.write(postings, this.#places, output, hits);
    this.#words.add(terms[kept[0]], pageCounts[kept[0]], output.length - start, hits.length);
    for (let i = 1; i < kept.length; i++) this.#words.add(terms[kept[i]], pageCounts[kept[i]]);
    output.bytes(hits.buffer, 0, hits.length);
    hits.clear();
    if (output.length > FLUSH_BYTES) this.#flush();
  }

  finish(): void {
    this.#flush();
    this.#words.write(this.#file, 'words');
  }

  /** Gives the groups to their lists in order of page, and counts each term's pages. */
  #deal({ terms, pages, kinds, count }: PostingBuffer): void {
    if (terms.length > this.#places.length) {
      this.#pageCounts = grow(this.#pageCounts, terms.length);
      this.#lastPages = grow(this.#lastPages, terms.length);
      this.#places = grow(this.#places, terms.length);
    }
    const pageCounts = this.#pageCounts;
    const lastPages = this.#lastPages;
    for (let term = 0; term < terms.length; term++) {
      pageCounts[term] = 0;
      lastPages[term] = -1;
    }
    const order = pageOrder(pages, count);
    for (let i = 0; i < count; i++) {
      const group = order[i];
      const term = kindTerm(kinds[group]);
      if (lastPages[term] !== pages[group]) pageCounts[term]++;
      lastPages[term] = pages[group];
      (kindType(kinds[group]) < FIRST_SHORT_TYPE ? this.#full : this.#short).add(group);
    }
  }

  #flush(): void {
    this.#file.write(this.#output.view());
    this.#output.clear();
  }
}
