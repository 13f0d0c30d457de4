import { ByteReader, type ByteWriter, grow } from '@cooper/storage';
import { decodeHits } from '../hits/hit-list.ts';
import type { HitRuns } from '../hits/hit-runs.ts';
import { lowestBit } from '../hits/hit.ts';
import { type Barrel, BLOCK_PAGES } from './barrel.ts';
import { maskOf, READ_AHEAD, unpackOne, widthOf } from './bit-packing.ts';
import {
  COUNT,
  COUNTS_AT,
  GAP_WIDTH,
  GAPS_AT,
  HIT_BYTES,
  HIT_STARTS_AT,
  HITS_START,
  LAST_PAGE,
  locateColumns,
  MAX_COUNT,
  PAGE_BEFORE,
  PAGES_AT,
  readSkips,
  ROW,
  TYPES,
} from './skip-table.ts';

/** Where a word's bytes are, as the word list gives it. */
export interface Location {
  offset: number;
  postingBytes: number;
  hitBytes: number;
}

/** A short or full list. Its blocks are the rows of `PostingsReader.blocks` from `start` to `end`. */
export interface PostingList {
  short: boolean;
  count: number;
  start: number;
  end: number;
  barrel: Barrel;
  /** Where its hits start in the barrel. */
  hitsOffset: number;
  /** Where they start in the reader's memory, or -1 where they were too large to read with it. */
  hitsAt: number;
  /** How many more times its hits are read by the page before reading them all costs less. */
  readsLeft: number;
}

/** A second read costs about as much as copying this many bytes. */
const EAGER_HIT_BYTES = 16_384;
const MAX_HELD_HIT_BYTES = 1 << 22;

/**
 * Reads lists into memory that it reuses after `clear`, so that a query allocates next to nothing.
 * Its arrays are replaced as they grow. Any call that reads may throw `DamagedFileError`.
 */
export class PostingsReader {
  blocks = new Int32Array(64 * ROW);
  /** The pages of the blocks decoded so far. */
  pages = new Int32Array(4096);
  /** Beside each of those pages, a mask of its hit types, once `decodeTypes` has been called. */
  types = new Uint16Array(4096);
  readonly #input = new ByteReader(Buffer.allocUnsafeSlow(1 << 16));
  readonly #hitInput = new ByteReader(Buffer.alloc(0));
  #view = new DataView(this.#input.buffer.buffer);
  #bytesUsed = 0;
  #blocksUsed = 0;
  #pagesUsed = 0;
  /** The last read, which often holds the next word too. */
  readonly #loaded = { barrel: undefined as Barrel | undefined, offset: 0, end: 0, at: 0 };

  /** Memory in use, in bytes. */
  get size(): number {
    return this.#bytesUsed + 4 * this.#blocksUsed + 6 * this.#pagesUsed;
  }

  clear(): void {
    this.#bytesUsed = 0;
    this.#loaded.barrel = undefined;
    this.forgetLists();
  }

  /** Frees the lists and keeps the bytes that were read. */
  forgetLists(): void {
    this.#blocksUsed = 0;
    this.#pagesUsed = 0;
  }

  /** Reads the words between two offsets at once, for the calls of `open` that follow. */
  load(barrel: Barrel, offset: number, end: number): void {
    const at = this.#read(barrel, offset, end - offset);
    const loaded = this.#loaded;
    loaded.barrel = barrel;
    loaded.offset = offset;
    loaded.end = end;
    loaded.at = at;
  }

  holds(barrel: Barrel, offset: number, end: number): boolean {
    const loaded = this.#loaded;
    return loaded.barrel === barrel && offset >= loaded.offset && end <= loaded.end;
  }

  /** A word's short list and full list, where it has them. */
  open(barrel: Barrel, { offset, postingBytes, hitBytes }: Location): PostingList[] {
    const hitsOffset = offset + postingBytes;
    const end = hitsOffset + hitBytes;
    if (!this.holds(barrel, offset, hitsOffset)) {
      this.load(barrel, offset, hitBytes <= EAGER_HIT_BYTES ? end : hitsOffset);
    }
    const input = this.#input;
    input.position = this.#loaded.at + offset - this.#loaded.offset;
    const hitsAt = this.holds(barrel, offset, end) ? input.position + postingBytes : -1;
    const shortCount = input.varint();
    const fullCount = input.varint();
    if (shortCount === 0 || fullCount === 0) {
      return [this.#openList(barrel, shortCount > 0, shortCount + fullCount, hitsOffset, hitsAt)];
    }
    const shortBytes = input.varint();
    const shortHits = input.varint();
    const fullAt = input.position + shortBytes;
    const short = this.#openList(barrel, true, shortCount, hitsOffset, hitsAt);
    input.position = fullAt;
    const fullHitsAt = hitsAt < 0 ? -1 : hitsAt + shortHits;
    return [short, this.#openList(barrel, false, fullCount, hitsOffset + shortHits, fullHitsAt)];
  }

  /** Decodes a block's pages, once, and returns where they start in `pages`. */
  decode(block: number): number {
    const { blocks } = this;
    if (blocks[block + PAGES_AT] >= 0) return blocks[block + PAGES_AT];
    const start = (blocks[block + PAGES_AT] = this.#pagesUsed);
    const end = (this.#pagesUsed += blocks[block + COUNT]);
    if (end > this.pages.length) {
      this.pages = grow(this.pages, end);
      this.types = grow(this.types, end);
    }
    this.types[start] = 0;
    const { pages } = this;
    const view = this.#view;
    const at = blocks[block + GAPS_AT];
    const width = blocks[block + GAP_WIDTH];
    const mask = maskOf(width);
    let page = blocks[block + PAGE_BEFORE];
    for (let i = start, bit = 0; i < end - 1; i++, bit += width) {
      pages[i] = page += ((view.getInt32(at + (bit >> 3), true) >>> (bit & 7)) & mask) + 1;
    }
    pages[end - 1] = blocks[block + LAST_PAGE];
    return start;
  }

  /** As `decode`, and also fills `types` at the same places. */
  decodeTypes(block: number): number {
    const start = this.decode(block);
    const { blocks, types } = this;
    if (types[start] !== 0) return start;
    const count = blocks[block + COUNT];
    const present = blocks[block + TYPES];
    const alike = count === 1 || (present & (present - 1)) === 0;
    for (let i = 0; i < count; i++) types[start + i] = alike ? present : 0;
    for (let rest = alike ? 0 : present; rest !== 0; rest &= rest - 1) {
      const type = lowestBit(rest);
      const at = blocks[block + COUNTS_AT + type];
      const width = widthOf(blocks[block + MAX_COUNT + type]);
      for (let i = 0; i < count; i++)
        types[start + i] |= Math.min(1, unpackOne(this.#view, at, i, width)) << type;
    }
    return start;
  }

  /** How many hits of a type the block's `index`th page has. The type must be among the block's. */
  countOf(block: number, index: number, type: number): number {
    const max = this.blocks[block + MAX_COUNT + type];
    if (this.blocks[block + COUNT] === 1) return max;
    return unpackOne(this.#view, this.blocks[block + COUNTS_AT + type], index, widthOf(max));
  }

  /** Appends a posting's encoded hits to `output`. */
  copyHits(list: PostingList, block: number, index: number, output: ByteWriter): void {
    const input = this.#hitsOf(list, block, index);
    const length = this.#hitStart(block, index + 1) - this.#hitStart(block, index);
    output.bytes(input.buffer, input.position, input.position + length);
  }

  /** Adds a posting's hits of the wanted types. A `mark` of 0 or 1 replaces their capital bits. */
  readHits(
    list: PostingList,
    block: number,
    index: number,
    wanted: number,
    output: HitRuns,
    mark = -1,
  ): void {
    let input: ByteReader | undefined;
    for (let rest = this.blocks[block + TYPES]; (rest & wanted) !== 0; rest &= rest - 1) {
      const type = lowestBit(rest);
      const count = this.countOf(block, index, type);
      if (count === 0) continue;
      input ??= this.#hitsOf(list, block, index);
      const start = output.reserve(count);
      decodeHits(input, type, output.hits, start, start + count, mark);
      if ((wanted >> type) & 1) output.endRun(count);
    }
  }

  #hitStart(block: number, index: number): number {
    const { blocks } = this;
    if (index === 0) return 0;
    const size = blocks[block + HIT_BYTES];
    if (index === blocks[block + COUNT]) return size;
    return unpackOne(this.#view, blocks[block + HIT_STARTS_AT], index - 1, widthOf(size));
  }

  #hitsOf(list: PostingList, block: number, index: number): ByteReader {
    const inBlock = this.#hitStart(block, index);
    const start = this.blocks[block + HITS_START] + inBlock;
    const input = this.#hitInput;
    if (list.hitsAt < 0 && list.readsLeft-- < 0) {
      const size = this.#hitBytesOf(list.end);
      if (size <= MAX_HELD_HIT_BYTES) list.hitsAt = this.#read(list.barrel, list.hitsOffset, size);
    }
    if (list.hitsAt >= 0) input.position = list.hitsAt + start;
    else {
      const length = this.#hitStart(block, index + 1) - inBlock;
      input.position = this.#reserve(length);
      const offset = list.hitsOffset + start;
      list.barrel.file.read('postings', offset, length, this.#input.buffer, input.position);
    }
    input.buffer = this.#input.buffer;
    return input;
  }

  /** The size of the hits of the list whose blocks end here. */
  #hitBytesOf(end: number): number {
    return this.blocks[end - ROW + HITS_START] + this.blocks[end - ROW + HIT_BYTES];
  }

  /** Reads bytes to keep, and returns where they start. */
  #read(barrel: Barrel, offset: number, length: number): number {
    const at = this.#reserve(length);
    barrel.file.read('postings', offset, length, this.#input.buffer, at);
    this.#bytesUsed += length;
    return at;
  }

  /** Makes room after the bytes in use, and returns where it starts. */
  #reserve(length: number): number {
    const input = this.#input;
    const needed = this.#bytesUsed + length + READ_AHEAD;
    if (needed > input.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(needed, input.buffer.length * 2));
      input.buffer.copy(larger, 0, 0, this.#bytesUsed);
      input.buffer = larger;
      this.#view = new DataView(larger.buffer);
    }
    return this.#bytesUsed;
  }

  #openList(
    barrel: Barrel,
    short: boolean,
    count: number,
    hitsOffset: number,
    hitsAt: number,
  ): PostingList {
    const start = this.#blocksUsed;
    const end = (this.#blocksUsed += Math.ceil(count / BLOCK_PAGES) * ROW);
    if (end > this.blocks.length) this.blocks = grow(this.blocks, end);
    readSkips(this.#input, this.blocks, start, end, count);
    locateColumns(this.#input.position, this.blocks, start, end);
    const readsLeft = this.#hitBytesOf(end) / EAGER_HIT_BYTES;
    return { short, count, start, end, barrel, hitsOffset, hitsAt, readsLeft };
  }
}
