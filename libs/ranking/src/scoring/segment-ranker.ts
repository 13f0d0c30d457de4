import { lowestBit } from '@cooper/barrels';
import type { Deadline } from '../deadline.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import type { Matcher } from '../matching/matcher.ts';
import { pageBound } from './page-bound.ts';
import { PageQueue } from './page-queue.ts';
import type { PageScorer } from './page-scorer.ts';
import type { Priors } from './priors.ts';
import { Stripes } from './stripes.ts';
import { Thresholds } from './thresholds.ts';
import type { TopHits } from './top-hits.ts';
import { trialOrder } from './trial-order.ts';

/** Rounds of stripes start small and grow, so that there is a threshold early. */
const FIRST_ROUND = 12;
const GROWTH = 4;
/** A phrase is scarce once this many candidates have been tested for each that had it. */
const SCARCE = 4;

/** One query's progress over all segments. */
export interface Ranking {
  query: CompiledQuery;
  scorer: PageScorer;
  top: TopHits;
  deadline: Deadline;
}

const stripes = new Stripes();
const thresholds = new Thresholds();
const queue = new PageQueue();

/**
 * Offers a segment's best matches to the top hits, and scores few others. Stripes are bounded, then the
 * pages of those that may win, and those pages are scored from the highest bound down.
 */
export class SegmentRanker {
  readonly #ranking: Ranking;
  readonly #segment: number;
  readonly #matcher: Matcher;
  readonly #priors: Priors;
  readonly #sites: string[];
  readonly #origins: Uint32Array;
  /** Most candidates for a scarce phrase are tested in the end, and that costs less in order of page. */
  #verifyFirst = false;

  constructor(ranking: Ranking, segment: number, matcher: Matcher, priors: Priors) {
    const { core } = ranking.query.corpus.segments[segment];
    this.#ranking = ranking;
    this.#segment = segment;
    this.#matcher = matcher;
    this.#priors = priors;
    this.#sites = core.sites;
    this.#origins = core.origins;
  }

  run(): void {
    const ranking = this.#ranking;
    const { stripes: found, stripeCount: count } = this.#matcher;
    stripes.begin(ranking.query, this.#matcher, this.#priors);
    thresholds.begin(ranking.top, this.#sites);
    const { bounds } = stripes;
    const order = count > FIRST_ROUND ? trialOrder(found, count, bounds) : found;
    for (let next = 0, end = FIRST_ROUND; next < count; end *= GROWTH) {
      if (next > 0 && ranking.deadline.check()) return;
      const last = Math.min(end, count);
      this.#verifyFirst = this.#matcher.tested > SCARCE * this.#matcher.passed;
      if (this.#verifyFirst) order.subarray(next, last).sort();
      queue.size = 0;
      for (; next < last; next++)
        if (bounds[order[next]] >= thresholds.lowest) this.#queuePages(order[next]);
      this.#scoreQueued();
    }
  }

  #queuePages(stripe: number): void {
    const { query } = this.#ranking;
    const origins = this.#origins;
    const alike = thresholds.lowest === thresholds.highest;
    let pages = this.#matcher.pages[stripe];
    let least = thresholds.highest;
    for (let rest = alike ? 0 : pages; rest !== 0; rest &= rest - 1) {
      const threshold = thresholds.of(origins[(stripe << 5) + lowestBit(rest)]);
      if (threshold > stripes.bounds[stripe]) pages &= ~(1 << lowestBit(rest));
      else if (threshold < least) least = threshold;
    }
    if (pages === 0) return;
    for (let rest = stripes.sift(stripe, pages, least) | 0; rest !== 0; rest &= rest - 1) {
      const page = (stripe << 5) + lowestBit(rest);
      const impacts = stripes.impactsOf(page);
      const bound = this.#priors.scores[page] + pageBound(query, impacts);
      if (bound < (alike ? least : thresholds.of(origins[page]))) continue;
      if (!this.#verifyFirst || this.#matcher.verify(page, impacts)) queue.push(page, bound);
    }
  }

  #scoreQueued(): void {
    const { scorer, top, deadline } = this.#ranking;
    while (queue.size > 0 && queue.highest >= thresholds.lowest) {
      const bound = queue.highest;
      const page = queue.pop();
      const origin = this.#origins[page];
      const threshold = thresholds.of(origin);
      if (bound < threshold) continue;
      if (deadline.tick()) return;
      const impacts = stripes.impactsOf(page);
      if (!this.#verifyFirst && !this.#matcher.verify(page, impacts)) continue;
      const prior = this.#priors.scores[page];
      const score = prior + scorer.score(this.#segment, page, impacts, threshold - prior);
      if (score < threshold) continue;
      top.offer(this.#segment, page, this.#sites[origin], score);
      thresholds.refresh();
    }
  }
}
