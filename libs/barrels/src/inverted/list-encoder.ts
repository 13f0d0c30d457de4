import { ByteWriter, grow } from '@cooper/storage';
import { pack, widthOf } from './bit-packing.ts';
import { kindTerm, withTerm } from './kind.ts';
import type { PostingBuffer } from './posting-buffer.ts';
import { joinWidths } from './skip-table.ts';

const BLOCK_GROUPS = 32;

/** Packs one list as `barrel.ts` lays out. */
export class ListEncoder {
  readonly #blocks = new ByteWriter();
  /** The list's groups, as places in the buffer. */
  #groups = new Int32Array(256);
  #count = 0;
  #column = new Int32Array(2 * BLOCK_GROUPS);
  readonly #kinds: number[] = [];
  /** By kind: first how many groups are of it, then its place in the list's table. Zero between lists. */
  #places = new Int32Array(1024);

  /** Groups must come in order of page. */
  add(group: number): void {
    if (this.#count === this.#groups.length) this.#groups = grow(this.#groups, this.#count + 1);
    this.#groups[this.#count++] = group;
  }

  /** Appends the list to `output` and its hits to `hits`, and starts another. `terms` renumbers the buffer's terms. */
  write(postings: PostingBuffer, terms: Int32Array, output: ByteWriter, hits: ByteWriter): void {
    if (this.#count === 0) return output.byte(0);
    const { pages } = postings;
    const groups = this.#groups;
    const count = this.#count;
    this.#writeKinds(postings, terms, output);
    this.#blocks.clear();
    for (let start = 0, end = 0, before = 0; start < count; start = end) {
      end = Math.min(count, start + BLOCK_GROUPS);
      while (end < count && pages[groups[end]] === pages[groups[end - 1]]) end++;
      output.varint(pages[groups[start]] - before);
      output.varint((end - start) * 2 + Number(end < count));
      output.varint(this.#packBlock(postings, start, end - start));
      output.varint(this.#copyHits(postings, start, end, hits));
      before = pages[groups[start]];
    }
    output.bytes(this.#blocks.buffer, 0, this.#blocks.length);
    const kinds = this.#kinds;
    while (kinds.length > 0) this.#places[kinds.pop()!] = 0;
    this.#count = 0;
  }

  #writeKinds(postings: PostingBuffer, terms: Int32Array, output: ByteWriter): void {
    const places = (this.#places = grow(this.#places, withTerm(0, postings.terms.length)));
    const kinds = this.#kinds;
    for (let i = 0; i < this.#count; i++) {
      const kind = postings.kinds[this.#groups[i]];
      if (places[kind]++ === 0) kinds.push(kind);
    }
    if (kinds.length > 2) kinds.sort((a, b) => places[b] - places[a]);
    output.varint(kinds.length);
    for (let place = 0; place < kinds.length; place++) {
      output.varint(withTerm(kinds[place], terms[kindTerm(kinds[place])]));
      places[kinds[place]] = place;
    }
  }

  /** Returns the widths of the columns. */
  #packBlock({ pages, kinds, counts, widths }: PostingBuffer, start: number, size: number): number {
    const groups = this.#groups;
    const places = this.#places;
    const column = (this.#column = grow(this.#column, size));
    for (let i = 1; i < size; i++)
      column[i - 1] = pages[groups[start + i]] - pages[groups[start + i - 1]];
    const gapWidth = this.#packColumn(size - 1);
    for (let i = 0; i < size; i++) column[i] = places[kinds[groups[start + i]]];
    const kindWidth = this.#packColumn(size);
    for (let i = 0; i < size; i++) column[i] = counts[groups[start + i]] - 1;
    const countWidth = this.#packColumn(size);
    for (let i = 0; i < size; i++) column[i] = widths[groups[start + i]] - 1;
    return joinWidths(gapWidth, kindWidth, countWidth, this.#packColumn(size));
  }

  #packColumn(size: number): number {
    const column = this.#column;
    let used = 0;
    for (let i = 0; i < size; i++) used |= column[i];
    if (used !== 0) pack(this.#blocks, column, size, widthOf(used));
    return widthOf(used);
  }

  /** Returns their size. */
  #copyHits({ hits, hitEnds }: PostingBuffer, start: number, end: number, to: ByteWriter): number {
    const groups = this.#groups;
    const before = to.length;
    for (let i = start; i < end; i++)
      to.bytes(hits.buffer, hitEnds[groups[i]], hitEnds[groups[i] + 1]);
    return to.length - before;
  }
}
