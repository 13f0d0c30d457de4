import { ByteReader, ByteWriter, grow } from '@cooper/storage';
import { isStemmable, NO_STEMMER } from '@cooper/words';
import { termKey } from '../lexicon/term.ts';
import { rangeOf } from '../lexicon/word-ranges.ts';
import { PieceTable } from '../piece-table.ts';

let codes = new Uint16Array(256);

/** Numbers terms and holds their keys in flat memory, where the garbage collector has nothing to trace. */
export class TermTable {
  /** By term: its word range. */
  ranges = new Uint8Array(1024);
  readonly #words = new PieceTable();
  /** Each with its length, as a forward barrel's dictionary has them. */
  readonly #keys = new ByteWriter();
  #starts = new Int32Array(1024);

  get count(): number {
    return this.#words.count;
  }

  /** The term of a folded word in a page with this stemmer. */
  intern(word: string, pageStemmer: number, variant: number): number {
    const stemmer = isStemmable(word) ? pageStemmer : NO_STEMMER;
    const known = this.count;
    codes = grow(codes, word.length);
    for (let i = 0; i < word.length; i++) codes[i] = word.charCodeAt(i);
    const term = this.#words.intern(codes, 0, word.length, (stemmer << 2) | variant);
    if (term < known) return term;
    const key = termKey(word, stemmer, variant);
    this.#keys.string(key, 'latin1');
    if (term + 2 > this.#starts.length) {
      this.#starts = grow(this.#starts, term + 2);
      this.ranges = grow(this.ranges, term + 2);
    }
    this.#starts[term + 1] = this.#keys.length;
    this.ranges[term] = rangeOf(key);
    return term;
  }

  copyKey(term: number, output: ByteWriter): void {
    output.bytes(this.#keys.buffer, this.#starts[term], this.#starts[term + 1]);
  }

  /** By term. */
  keys(): string[] {
    const input = new ByteReader(this.#keys.view());
    return Array.from({ length: this.count }, () => input.string('latin1'));
  }
}
