import { type ByteReader, ByteWriter, grow } from '@cooper/storage';
import { lowestBit } from '../hits/hit.ts';
import { packedBytes } from './bit-packing.ts';
import { makeKind } from './kind.ts';

/** One stem's groups of hits, on their way from the sorted runs to the barrel, in the order that they came. */
export class PostingBuffer {
  /** The keys that the kinds' terms stand for. */
  readonly terms: string[] = [];
  count = 0;
  // By group.
  pages = new Int32Array(256);
  kinds = new Int32Array(256);
  counts = new Int32Array(256);
  widths = new Uint8Array(256);
  /** Group `i` has the bytes of `hits` from `hitEnds[i]` to `hitEnds[i + 1]`. */
  hitEnds = new Int32Array(257);
  readonly hits = new ByteWriter();

  /** The number by which kinds name the term of this key. */
  term(key: string): number {
    const known = this.terms.indexOf(key);
    return known < 0 ? this.terms.push(key) - 1 : known;
  }

  /** Adds a posting as `HitCollector` writes it. */
  read(page: number, term: number, input: ByteReader): void {
    for (let types = input.varint(); types !== 0; types &= types - 1) {
      const header = input.varint();
      const kind = makeKind(term, ((header >> 5) & 7) + 1, lowestBit(types));
      const { buffer, position } = input;
      input.position += this.add(page, kind, header >> 8, (header & 31) + 1, buffer, position);
    }
  }

  /** Adds a group whose hits start at `at` in `source`, and returns their size. */
  add(
    page: number,
    kind: number,
    count: number,
    width: number,
    source: Uint8Array,
    at: number,
  ): number {
    const group = this.count++;
    if (group === this.pages.length) this.#makeRoom(group * 2);
    this.pages[group] = page;
    this.kinds[group] = kind;
    this.counts[group] = count;
    this.widths[group] = width;
    const size = packedBytes(count, width);
    this.hits.bytes(source, at, at + size);
    this.hitEnds[group + 1] = this.hits.length;
    return size;
  }

  clear(): void {
    this.terms.length = 0;
    this.count = 0;
    this.hits.clear();
  }

  #makeRoom(room: number): void {
    this.pages = grow(this.pages, room);
    this.kinds = grow(this.kinds, room);
    this.counts = grow(this.counts, room);
    this.widths = grow(this.widths, room);
    this.hitEnds = grow(this.hitEnds, room + 1);
  }
}
