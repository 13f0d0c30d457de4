import { grow } from '@cooper/storage';

/** One word's hits in one page, gathered as sorted runs and merged into one as they come. */
export class HitRuns {
  hits = new Int32Array(256);
  count = 0;
  #run = new Int32Array(256);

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
    const run = (this.#run = grow(this.#run, length));
    for (let i = 0; i < length; i++) run[i] = hits[count + i];
    for (let old = count - 1, fresh = length - 1, to = count + fresh; fresh >= 0; to--) {
      hits[to] = old >= 0 && hits[old] > run[fresh] ? hits[old--] : run[fresh--];
    }
  }
}
