import type { Deadline } from '../deadline.ts';
import { type Bitmap, bitCount, has, next, remove, size } from './bitmap.ts';
import type { CompiledQuery } from './compiled-query.ts';
import type { Doubt } from './doubt.ts';
import { Operators } from './operators.ts';

/** How many pages in doubt an estimate of the rest stands on, at least. */
const SAMPLE = 24;

/** A query's pages in one segment. Those that depend on a phrase are candidates until verified. */
export class Matcher {
  readonly operators: Operators;
  /** Lent by the segment until `operators.release`. */
  readonly pages: Bitmap;
  count = 0;
  /** The places in `pages` that are not empty. Lent likewise. */
  readonly stripes: Int32Array;
  stripeCount = 0;
  /** How many of `pages` are candidates, how many of those have been tested, and how many passed. */
  candidates = 0;
  tested = 0;
  passed = 0;
  readonly #deadline: Deadline;
  #doubt: Doubt | undefined;

  constructor(query: CompiledQuery, segment: number, deadline: Deadline, scored = query.scored) {
    const operators = (this.operators = new Operators(query, segment, scored, deadline));
    const possible = operators.estimate(query.root) > 0;
    this.#deadline = deadline;
    this.pages = operators.borrow(possible ? query.corpus.segments[segment].live : undefined);
    this.stripes = operators.borrow();
    if (!possible) return;
    this.#doubt = operators.narrow(query.root, this.pages);
    if (this.#doubt) this.candidates = size(this.#doubt.pages);
    this.#count();
  }

  /** Whether one of `pages` matches. A candidate that there is no time to test does not. */
  verify(page: number, impacts?: Int32Array): boolean {
    const doubt = this.#doubt;
    if (!doubt || !has(doubt.pages, page)) return true;
    if (this.#deadline.tick()) return false;
    this.tested++;
    if (!doubt.test(page, impacts)) return false;
    this.passed++;
    return true;
  }

  /** Leaves only matches in `pages`. */
  verifyAll(): void {
    const pages = this.#doubt?.pages;
    if (!pages) return;
    for (let page = next(pages, 0); page >= 0; page = next(pages, page + 1))
      if (!this.verify(page)) remove(this.pages, page);
    this.#doubt = undefined;
    this.candidates = 0;
    this.#count();
  }

  /** How many pages match, counting no further than `atMost`. */
  countMatches(atMost: number): number {
    const pages = this.#doubt?.pages;
    let count = this.count - this.candidates;
    for (let page = -1; pages && count < atMost && (page = next(pages, page + 1)) >= 0;)
      if (this.verify(page)) count++;
    return Math.min(count, atMost);
  }

  /** About how many of the candidates would fail, going by those tested and some more, evenly spread. */
  estimateFailures(): number {
    const pages = this.#doubt?.pages;
    if (!pages) return 0;
    const step = 32 * Math.ceil(pages.length / Math.max(1, SAMPLE - this.tested));
    for (
      let page = next(pages, 0);
      page >= 0 && this.tested < SAMPLE;
      page = next(pages, page + step)
    )
      this.verify(page);
    return this.candidates * (1 - this.passed / Math.max(1, this.tested));
  }

  #count(): void {
    const { pages, stripes } = this;
    let count = 0;
    let stripeCount = 0;
    for (let stripe = 0; stripe < pages.length; stripe++) {
      if (pages[stripe] === 0) continue;
      stripes[stripeCount++] = stripe;
      count += bitCount(pages[stripe]);
    }
    this.count = count;
    this.stripeCount = stripeCount;
  }
}
