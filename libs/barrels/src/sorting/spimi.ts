import { ByteReader, ByteWriter, grow } from '@cooper/storage';
import type { HitCollector } from '../hits/hit-collector.ts';
import { keyedRun, type Run } from './run.ts';

/**
 * Single-pass in-memory indexing: each posting joins its term's list as it arrives, and only the
 * terms are sorted. The lists are chained through one buffer, newest first.
 */
export class SpimiBlock {
  readonly #postings = new ByteWriter();
  /** For each term, one more than where its newest posting starts. */
  #heads = new Int32Array(1024);

  get bytes(): number {
    return this.#postings.length + this.#heads.byteLength;
  }

  add(page: number, hits: HitCollector): void {
    const postings = this.#postings;
    for (let i = 0; i < hits.termCount; i++) {
      const term = hits.terms[i];
      this.#heads = grow(this.#heads, term + 1);
      const previous = this.#heads[term];
      this.#heads[term] = postings.length + 1;
      postings.varint(previous);
      postings.varint(page);
      hits.writePosting(term, postings);
    }
  }

  /** Takes the key of each term. */
  invert(keys: string[]): Run {
    const terms = [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
    const input = new ByteReader(this.#postings.view());
    return keyedRun(
      terms.map((term) => keys[term]),
      (index, term, postings) => {
        for (let next = this.#heads[terms[index]]; next > 0;) {
          input.position = next - 1;
          next = input.varint();
          postings.read(input.varint(), term, input);
        }
      },
    );
  }
}
