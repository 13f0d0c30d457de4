import { type ByteReader, ByteWriter, grow } from '@cooper/storage';
import { FIRST_SHORT_TYPE, lowestBit, FULL_TYPES_MASK, HIT_TYPES } from '../hits/hit.ts';

/** One short or full list of one word, in the order that its postings arrived. */
export class ListBuffer {
  count = 0;
  pages = new Int32Array(256);
  types = new Int32Array(256);
  /** For each posting, `width` counts, from type `base` on. Only those in its `types` are set. */
  counts: Int32Array;
  /** Posting `i` has the hits from `hitEnds[i]` to `hitEnds[i + 1]`. */
  hitEnds = new Int32Array(257);
  readonly hits = new ByteWriter();
  readonly base: number;
  readonly width: number;

  constructor(base: number, end: number) {
    this.base = base;
    this.width = end - base;
    this.counts = new Int32Array(256 * this.width);
  }

  /** Starts a posting, and returns where in `counts` its type 0 would be. */
  begin(page: number): number {
    if (this.count === this.pages.length) {
      const room = this.count * 2;
      this.pages = grow(this.pages, room);
      this.types = grow(this.types, room);
      this.counts = grow(this.counts, room * this.width);
      this.hitEnds = grow(this.hitEnds, room + 1);
    }
    this.pages[this.count] = page;
    return this.count * this.width - this.base;
  }

  /** Ends the posting, once its counts are set and its hits appended. */
  end(types: number): void {
    this.types[this.count] = types;
    this.hitEnds[++this.count] = this.hits.length;
  }

  /** Copies the groups of these types from a posting as `HitCollector` writes it. */
  read(page: number, types: number, input: ByteReader): void {
    const row = this.begin(page);
    const source = input.buffer;
    for (let rest = types; rest !== 0; rest &= rest - 1) {
      const count = input.varint();
      this.counts[row + lowestBit(rest)] = count;
      this.hits.reserve(count * 5);
      const { buffer } = this.hits;
      let from = input.position;
      let to = this.hits.length;
      for (let left = count; left > 0;) if ((buffer[to++] = source[from++]) < 128) left--;
      input.position = from;
      this.hits.length = to;
    }
    this.end(types);
  }

  clear(): void {
    this.count = 0;
    this.hits.clear();
  }
}

/** One word's postings on their way from the sorted runs to the barrel. */
export class PostingBuffer {
  readonly full = new ListBuffer(0, FIRST_SHORT_TYPE);
  readonly short = new ListBuffer(FIRST_SHORT_TYPE, HIT_TYPES);

  /** Adds a posting as `HitCollector` writes it. */
  read(page: number, input: ByteReader): void {
    const types = input.varint();
    if (types & FULL_TYPES_MASK) this.full.read(page, types & FULL_TYPES_MASK, input);
    if (types & ~FULL_TYPES_MASK) this.short.read(page, types & ~FULL_TYPES_MASK, input);
  }

  clear(): void {
    this.full.clear();
    this.short.clear();
  }
}
