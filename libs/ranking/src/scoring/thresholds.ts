import { grow } from '@cooper/storage';
import type { TopHits } from './top-hits.ts';

/** Covers rounding, so that a bound is never below the score that it bounds. */
const SLACK = 1e-7;
/** With no more sites than this, it pays to ask for the threshold of each. */
const FEW_SITES = 16;

/** What a bound must reach for a page of one segment to change the top hits, as of the last `refresh`. */
export class Thresholds {
  /** For the sites that it is easiest and hardest for. */
  lowest = 0;
  highest = 0;
  #top!: TopHits;
  #sites: string[] = [];
  /** By origin. Those of an older `#round` are out of date. */
  #values = new Float64Array(FEW_SITES);
  #rounds = new Float64Array(FEW_SITES);
  #round = 0;

  /** Takes the site of each origin. */
  begin(top: TopHits, sites: string[]): void {
    this.#top = top;
    this.#sites = sites;
    this.#values = grow(this.#values, sites.length);
    this.#rounds = grow(this.#rounds, sites.length);
    this.refresh();
  }

  refresh(): void {
    this.#round++;
    const { length } = this.#sites;
    this.highest = this.#top.highestThreshold - SLACK;
    this.lowest = this.#top.lowestThreshold - SLACK;
    if (length > FEW_SITES || this.lowest === this.highest) return;
    let lowest = Infinity;
    for (let origin = 0; origin < length; origin++) lowest = Math.min(lowest, this.of(origin));
    this.lowest = lowest;
  }

  of(origin: number): number {
    if (this.#rounds[origin] !== this.#round) {
      this.#rounds[origin] = this.#round;
      this.#values[origin] = this.#top.threshold(this.#sites[origin]) - SLACK;
    }
    return this.#values[origin];
  }
}
