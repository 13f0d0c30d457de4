import { grow } from '@cooper/storage';

/** One word's hits in one page, gathered as sorted runs and merged into one as they come. */
export class HitRuns {
  hits = new Int32Array(256);
  count = 0;
  #aside = new Int32Array(256);

  clear(): void {
    this.count = 0;
  }

  /** Makes room for a run, and returns where it starts in `hits`. */
  reserve(length: number): number {
    if (this.count + length > this.hits.length) this.hits = grow(this.hits, this.count + length);
    return this.count;
  }

  /** Keeps the run just written. */
  endRun(length: number): void {
    const { hits, count } = this;
    this.count += length;
    if (count === 0 || hits[count - 1] <= hits[count]) return;
    // The run is most often the longer part, so the hits before it are the ones set aside.
    const old = (this.#aside = grow(this.#aside, count));
    for (let i = 0; i < count; i++) old[i] = hits[i];
    for (let i = 0, fresh = count, to = 0, end = count + length; i < count; i++) {
      const hit = old[i];
      while (fresh < end && hits[fresh] < hit) hits[to++] = hits[fresh++];
      hits[to++] = hit;
    }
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
