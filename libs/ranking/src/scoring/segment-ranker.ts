import { lowestBit } from '@cooper/barrels';
import type { Deadline } from '../deadline.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import type { Matcher } from '../matching/matcher.ts';
import { PageQueue } from './page-queue.ts';
import type { PageScorer } from './page-scorer.ts';
import type { Priors } from './priors.ts';
import { Stripes } from './stripes.ts';
import { Thresholds } from './thresholds.ts';
import type { TopHits } from './top-hits.ts';

/** Rounds of stripes start small and grow, so that there is a threshold early. */
const FIRST_ROUND = 16;
const GROWTH = 4;
const POPS = 1e9;

/** One query's progress over all segments. */
export interface Ranking {
  query: CompiledQuery;
  scorer: PageScorer;
  top: TopHits;
  deadline: Deadline;
  /** Pages tested for a pending phrase, and those that had it. */
  tested: number;
  passed: number;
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
    const { query, top, deadline } = this.#ranking;
    const matcher = this.#matcher;
    const lists = query.scored.map((word) => matcher.impactsOf(word, matcher.pages));
    stripes.begin(query, lists, matcher.pages, this.#priors);
    thresholds.begin(top, this.#sites);
    queue.size = 0;
    for (let next = 0, end = FIRST_ROUND; next < stripes.count; end *= GROWTH) {
      if (next > 0 && deadline.check()) return;
      const { order, bounds } = stripes;
      for (const last = Math.min(end, stripes.count); next < last; next++)
        if (bounds[order[next]] >= thresholds.lowest) this.#queuePages(order[next]);
      this.#scoreQueued(next < stripes.count ? POPS : 1e9);
    }
  }

  #queuePages(stripe: number): void {
    const { scorer } = this.#ranking;
    const origins = this.#origins;
    const alike = thresholds.lowest === thresholds.highest;
    let pages = this.#matcher.pages[stripe];
    let least = thresholds.highest;
    for (let rest = alike ? 0 : pages; rest !== 0; rest &= rest - 1) {
      const threshold = thresholds.of(origins[(stripe << 5) + lowestBit(rest)]);
      if (threshold > stripes.bounds[stripe]) pages &= ~(rest & -rest);
      else if (threshold < least) least = threshold;
    }
    if (pages === 0) return;
    for (let rest = stripes.open(stripe, pages, least); rest !== 0; rest &= rest - 1) {
      const page = (stripe << 5) + lowestBit(rest);
      const threshold = alike ? least : thresholds.of(origins[page]);
      if (!stripes.mayReach(page, threshold, scorer.impacts)) continue;
      const bound = this.#priors.scores[page] + scorer.bound();
      if (bound >= threshold) queue.push(page, bound);
    }
  }

  #scoreQueued(pops: number): void {
    const ranking = this.#ranking;
    const { scorer, top, deadline } = ranking;
    const verifying = this.#matcher.pending.length > 0;
    while (queue.size > 0 && queue.highest >= thresholds.lowest) {
      if (pops <= 0 && thresholds.highest > -Infinity) return;
      const bound = queue.highest;
      const page = queue.pop();
      const origin = this.#origins[page];
      const threshold = thresholds.of(origin);
      if (bound < threshold) continue;
      if (deadline.tick()) break;
      if (verifying) {
        ranking.tested++;
        if (!this.#matcher.verify(page)) continue;
        ranking.passed++;
      }
      pops--;
      stripes.readImpacts(page, scorer.impacts);
      const score =
        scorer.score(this.#segment, page, bound - threshold) + this.#priors.scores[page];
      if (score < threshold) continue;
      top.offer(this.#segment, page, this.#sites[origin], score);
      thresholds.refresh();
    }
    queue.size = 0;
  }
}
