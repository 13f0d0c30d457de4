import { BarrelBytes } from './barrel-bytes.ts';
import type { PostingList, PostingsReader } from './postings-reader.ts';
import { HITS_END, HITS_START, ROW } from './skip-table.ts';

/** A read costs about as much as copying this many bytes. */
const BYTES_PER_READ = 16_384;
/** One list may take this share of the memory. */
const MAX_SHARE = 1 / 4;

/** Reads the hits of open lists: by the block, and whole once that has cost as much. */
export class HitReader {
  /** What `locate` gave a place in. */
  view: DataView;
  /** It holds up to this many bytes of hits, and then drops them all. */
  budget: number;
  readonly #postings: PostingsReader;
  readonly #bytes: BarrelBytes;
  #held: PostingList[] = [];

  constructor(postings: PostingsReader, budget: number) {
    this.#postings = postings;
    this.budget = budget;
    this.#bytes = new BarrelBytes(Math.ceil(budget * (1 + MAX_SHARE)));
    this.view = this.#bytes.view;
  }

  /** Where in `view` a block's hits start, until the next call. May throw `DamagedFileError`. */
  locate(list: PostingList, block: number): number {
    const { rows } = this.#postings.skips;
    const start = rows[block * ROW + HITS_START];
    if (list.hitsAt >= 0) {
      this.view = this.#postings.bytes.view;
      return list.hitsAt + start;
    }
    const at =
      list.heldAt >= 0
        ? list.heldAt + start
        : this.#read(list, start, rows[block * ROW + HITS_END]);
    this.view = this.#bytes.view;
    return at;
  }

  clear(): void {
    for (const list of this.#held) {
      list.heldAt = -1;
      list.reads = 0;
    }
    this.#held = [];
    this.#bytes.clear();
  }

  #read(list: PostingList, start: number, end: number): number {
    const { barrel, hitsOffset, hitBytes } = list;
    const bytes = this.#bytes;
    const known = bytes.held(barrel, hitsOffset + start, hitsOffset + end);
    if (known >= 0) return known;
    if (++list.reads * BYTES_PER_READ < hitBytes || hitBytes > this.budget * MAX_SHARE)
      return bytes.peek(barrel, hitsOffset + start, hitsOffset + end);
    if (bytes.size + hitBytes > this.budget) this.clear();
    list.heldAt = bytes.load(barrel, hitsOffset, hitsOffset + hitBytes);
    this.#held.push(list);
    return list.heldAt + start;
  }
}
