import { grow } from '@cooper/storage';
import { kindType } from './kind.ts';
import type { Barrel } from './barrel.ts';
import { BarrelBytes } from './barrel-bytes.ts';
import { maskOf, packedBytes, unpack, unpackOne } from './bit-packing.ts';
import {
  COUNTS_AT,
  countWidth,
  GAPS_AT,
  gapWidth,
  GROUPS,
  HIT_WIDTHS_AT,
  HITS_END,
  HITS_START,
  hitWidthWidth,
  KINDS_AT,
  kindWidth,
  ROW,
  SkipTable,
  WIDTHS,
} from './skip-table.ts';

/** Where a stem's bytes are, as the word list gives it. */
export interface Location {
  offset: number;
  postingBytes: number;
  hitBytes: number;
}

/** A short or full list. */
export interface PostingList {
  barrel: Barrel;
  groups: number;
  /** A mask of their types. */
  types: number;
  /** Its table of kinds is this stretch of `PostingsReader.kinds`. */
  kindsStart: number;
  kindsEnd: number;
  /** Its blocks, `end` exclusive. */
  start: number;
  end: number;
  /** Where its hits start in the barrel, and their size. */
  hitsOffset: number;
  hitBytes: number;
  /** Where they start in `PostingsReader.bytes`, or -1 where they were too large to read with it. */
  hitsAt: number;
  /** For `HitReader`: where it holds them, or -1, and how often it has read a part of them. */
  heldAt: number;
  reads: number;
}

/** A second read costs more than copying this many bytes. */
const EAGER_HIT_BYTES = 2048;

/**
 * Reads lists into memory that it reuses after `clear`, and searches them as they are packed. Its
 * arrays are replaced as they grow. Any call that reads may throw `DamagedFileError`.
 */
export class PostingsReader {
  readonly bytes: BarrelBytes;
  readonly skips = new SkipTable();
  kinds = new Int32Array(256);
  /** What `find` found: the block, and the places in it of the page's groups, `to` exclusive. */
  block = 0;
  from = 0;
  to = 0;
  #kindsUsed = 0;

  constructor(capacity = 1 << 16) {
    this.bytes = new BarrelBytes(capacity);
  }

  /** Memory in use, in bytes. */
  get size(): number {
    return this.bytes.size + 4 * (this.skips.count * (ROW + 1) + this.#kindsUsed);
  }

  clear(): void {
    this.bytes.clear();
    this.forgetLists();
  }

  /** Frees the lists and keeps the bytes that were read. */
  forgetLists(): void {
    this.skips.count = 0;
    this.#kindsUsed = 0;
  }

  /** A stem's short list and full list, where it has them. */
  open(barrel: Barrel, { offset, postingBytes, hitBytes }: Location): PostingList[] {
    const { bytes } = this;
    let hitsOffset = offset + postingBytes;
    const end = hitsOffset + hitBytes;
    if (bytes.held(barrel, offset, hitsOffset) < 0)
      bytes.load(barrel, offset, hitBytes <= EAGER_HIT_BYTES ? end : hitsOffset);
    bytes.input.position = bytes.held(barrel, offset, hitsOffset);
    const lists: PostingList[] = [];
    for (let turn = 0; turn < 2; turn++) {
      const kinds = bytes.input.varint();
      if (kinds === 0) continue;
      const list = this.#openList(barrel, kinds, hitsOffset);
      hitsOffset += list.hitBytes;
      lists.push(list);
    }
    return lists;
  }

  /** Whether a list has a page. If so, `block`, `from` and `to` say where. */
  find(list: PostingList, page: number): boolean {
    const { skips } = this;
    const { rows } = skips;
    const { view } = this.bytes;
    const block = skips.find(list.start, list.end, page);
    const row = block * ROW;
    const last = rows[row + GROUPS] - 1;
    const at = rows[row + GAPS_AT];
    const width = gapWidth(rows[row + WIDTHS]);
    const mask = maskOf(width);
    let distance = page - skips.firstPages[block];
    let index = 0;
    for (let bit = 0; distance > 0 && index < last; index++, bit = (bit + width) | 0)
      distance -= (view.getInt32((at + (bit >> 3)) | 0, true) >> (bit & 7)) & mask;
    if (distance !== 0) return false;
    this.block = block;
    this.from = index;
    while (index < last && unpackOne(view, at, index, width) === 0) index++;
    this.to = index + 1;
    return true;
  }

  /** The place in its list's table of the kind of a block's `index`th group. */
  kindOf(block: number, index: number): number {
    const { rows } = this.skips;
    const width = kindWidth(rows[block * ROW + WIDTHS]);
    return unpackOne(this.bytes.view, rows[block * ROW + KINDS_AT], index, width);
  }

  countOf(block: number, index: number): number {
    const { rows } = this.skips;
    const width = countWidth(rows[block * ROW + WIDTHS]);
    return unpackOne(this.bytes.view, rows[block * ROW + COUNTS_AT], index, width) + 1;
  }

  hitWidthOf(block: number, index: number): number {
    const { rows } = this.skips;
    const width = hitWidthWidth(rows[block * ROW + WIDTHS]);
    return unpackOne(this.bytes.view, rows[block * ROW + HIT_WIDTHS_AT], index, width) + 1;
  }

  /** Where a group's hits start among those of its block. */
  hitsStart(block: number, index: number): number {
    const { rows } = this.skips;
    const { view } = this.bytes;
    const row = block * ROW;
    const counts = rows[row + COUNTS_AT];
    const widths = rows[row + HIT_WIDTHS_AT];
    const countBits = countWidth(rows[row + WIDTHS]);
    const widthBits = hitWidthWidth(rows[row + WIDTHS]);
    // Sizes are summed from the nearer end of the block.
    const early = 2 * index <= rows[row + GROUPS];
    let size = 0;
    for (let i = early ? 0 : index, end = early ? index : rows[row + GROUPS]; i < end; i++) {
      const count = unpackOne(view, counts, i, countBits) + 1;
      size = (size + packedBytes(count, unpackOne(view, widths, i, widthBits) + 1)) | 0;
    }
    return early ? size : rows[row + HITS_END] - rows[row + HITS_START] - size;
  }

  /** Unpacks a whole list from `start` on: each group's page, the place of its kind, and its count less one. */
  decode(
    list: PostingList,
    pages: Int32Array,
    kinds: Int32Array,
    counts: Int32Array,
    start: number,
  ): void {
    const { rows, firstPages } = this.skips;
    const { view } = this.bytes;
    for (let block = list.start, at = start; block < list.end; block++) {
      const row = block * ROW;
      const end = at + rows[row + GROUPS];
      const widths = rows[row + WIDTHS];
      unpack(view, rows[row + KINDS_AT], kindWidth(widths), kinds, at, end);
      unpack(view, rows[row + COUNTS_AT], countWidth(widths), counts, at, end);
      unpack(view, rows[row + GAPS_AT], gapWidth(widths), pages, at + 1, end);
      for (let page = (pages[at++] = firstPages[block]); at < end; at++)
        pages[at] = page = (page + pages[at]) | 0;
    }
  }

  groupsIn(block: number): number {
    return this.skips.rows[block * ROW + GROUPS];
  }

  #openList(barrel: Barrel, kindCount: number, hitsOffset: number): PostingList {
    const { bytes, skips } = this;
    const kindsStart = this.#kindsUsed;
    const kindsEnd = (this.#kindsUsed += kindCount);
    const kinds = (this.kinds = grow(this.kinds, kindsEnd));
    let types = 0;
    for (let i = kindsStart; i < kindsEnd; i++)
      types |= 1 << kindType((kinds[i] = bytes.input.varint()));
    const start = skips.count;
    const groups = skips.read(bytes.input);
    const end = skips.count;
    const hitBytes = skips.rows[(end - 1) * ROW + HITS_END];
    return {
      barrel,
      groups,
      types,
      kindsStart,
      kindsEnd,
      start,
      end,
      hitsOffset,
      hitBytes,
      hitsAt: bytes.held(barrel, hitsOffset, hitsOffset + hitBytes),
      heldAt: -1,
      reads: 0,
    };
  }
}
