import { ByteWriter } from '@cooper/storage';
import { lowestBit } from '../hits/hit.ts';
import { BLOCK_PAGES } from './barrel.ts';
import { pack, widthOf } from './bit-packing.ts';
import type { ListBuffer } from './posting-buffer.ts';

/** Sorts one list by page and packs it as `barrel.ts` lays out. */
export class ListEncoder {
  readonly skips = new ByteWriter();
  readonly blocks = new ByteWriter();
  readonly hits = new ByteWriter();
  readonly #lengths: Uint32Array;
  /** For each page in the list, its posting in the buffer. */
  readonly #postingOf: Int32Array;
  readonly #postings = new Int32Array(BLOCK_PAGES);
  readonly #column = new Int32Array(BLOCK_PAGES);

  /** Takes the length of each page, in words. */
  constructor(lengths: Uint32Array) {
    this.#lengths = lengths;
    this.#postingOf = new Int32Array(lengths.length);
  }

  get size(): number {
    return this.skips.length + this.blocks.length;
  }

  /** Leaves `list.pages` sorted. */
  encode(list: ListBuffer): void {
    const { pages, count } = list;
    this.skips.clear();
    this.blocks.clear();
    this.hits.clear();
    if (count === 0) return;
    for (let i = 0; i < count; i++) this.#postingOf[pages[i]] = i;
    sort(pages, count);
    for (let start = 0; start < count; start += BLOCK_PAGES) {
      this.#encodeBlock(list, start, Math.min(BLOCK_PAGES, count - start));
    }
  }

  #encodeBlock(list: ListBuffer, start: number, count: number): void {
    const { skips, blocks, hits } = this;
    const { pages, hitEnds } = list;
    const postings = this.#postings;
    const column = this.#column;
    const before = start === 0 ? -1 : pages[start - 1];
    let types = 0;
    let gapBits = 0;
    let shortest = this.#lengths[pages[start]];
    for (let i = 0, previous = before; i < count; i++) {
      const page = pages[start + i];
      postings[i] = this.#postingOf[page];
      types |= list.types[postings[i]];
      gapBits |= column[i] = page - previous - 1;
      shortest = Math.min(shortest, this.#lengths[page]);
      previous = page;
    }
    skips.varint(pages[start + count - 1] - before);
    skips.varint(types);
    if (count > 1) pack(blocks, column, count, widthOf(gapBits));
    for (let rest = types; rest !== 0; rest &= rest - 1)
      this.#encodeCounts(list, lowestBit(rest), count);

    const firstHit = hits.length;
    for (let i = 0; i < count; i++) {
      hits.bytes(list.hits.buffer, hitEnds[postings[i]], hitEnds[postings[i] + 1]);
      column[i] = hits.length - firstHit;
    }
    skips.varint(hits.length - firstHit);
    if (count === 1) return;
    pack(blocks, column, count - 1, widthOf(hits.length - firstHit));
    skips.varint(shortest);
    skips.varint(widthOf(gapBits));
  }

  #encodeCounts(list: ListBuffer, type: number, count: number): void {
    const column = this.#column;
    let max = 0;
    for (let i = 0; i < count; i++) {
      const posting = this.#postings[i];
      const present = (list.types[posting] >> type) & 1;
      column[i] = present ? list.counts[posting * list.width + type - list.base] : 0;
      if (column[i] > max) max = column[i];
    }
    this.skips.varint(max);
    if (count > 1) pack(this.blocks, column, count, widthOf(max));
  }
}

/** Most lists are tiny, and a call into the runtime would cost more than sorting them. */
function sort(pages: Int32Array, count: number): void {
  if (count > 32) {
    pages.subarray(0, count).sort();
    return;
  }
  for (let i = 1; i < count; i++) {
    const page = pages[i];
    let at = i;
    for (; at > 0 && pages[at - 1] > page; at--) pages[at] = pages[at - 1];
    pages[at] = page;
  }
}
