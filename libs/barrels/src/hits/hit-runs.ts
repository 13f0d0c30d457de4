import { grow } from '@cooper/storage';
import { decodeHits, LAST_HIT } from './hit-list.ts';

const NO_HITS = Int32Array.of(LAST_HIT);

/** One word's hits in one page, merged into order of position as their groups are read. */
export class HitRuns {
  hits = new Int32Array(256);
  count = 0;
  #spare = new Int32Array(256);

  clear(): void {
    this.count = 0;
  }

  /** Adds the group whose column is at `at`. A `mark` of 0 or 1 replaces its capital bits. */
  add(view: DataView, at: number, width: number, type: number, size: number, mark: number): void {
    const { hits: old, count } = this;
    const merged =
      count + size < this.#spare.length ? this.#spare : new Int32Array(2 * (count + size));
    old[count] = LAST_HIT;
    decodeHits(view, at, width, type, size, mark, old, merged);
    this.hits = merged;
    this.#spare = old;
    this.count = count + size;
  }

  /** As `add`, but out of order until `sort`. Each `add` moves all the hits before it. */
  append(
    view: DataView,
    at: number,
    width: number,
    type: number,
    size: number,
    mark: number,
  ): void {
    this.hits = grow(this.hits, this.count + size + 1);
    decodeHits(view, at, width, type, size, mark, NO_HITS, this.hits.subarray(this.count));
    this.count += size;
  }

  sort(): void {
    this.hits.subarray(0, this.count).sort();
  }

  /** The first place whose hit is at least this one, or else `count`. */
  firstFrom(hit: number): number {
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >> 1;
      if (this.hits[middle] < hit) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
