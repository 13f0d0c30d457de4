import { FULL_TYPES_MASK } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import { type Bitmap, next, remove, subtract } from '../matching/bitmap.ts';
import type { Matcher } from '../matching/matcher.ts';
import { ALL_TYPES, SHORT_TYPES } from '../matching/word-lists.ts';
import type { SegmentView } from '../segment-view.ts';
import { Batch, type Ranking, SLACK } from './batch.ts';
import { Bounds, STRIPE_SHIFT } from './bounds.ts';
import { BATCH } from './counts.ts';
import { Model } from './model.ts';
import { PageBounds } from './page-bounds.ts';
import type { Priors } from './priors.ts';

/** Fewer matches than this are all scored, since bounds would cost more than they save. */
const PRUNING_MATCHES = 64;
/** This many words get a tier each. The rest share one. */
const SINGLE_TIERS = 3;
/** Batches start small and double, so that there is a threshold early. */
const FIRST_BATCH = 64;
/** Bounding every page pays once the matches are this share of the postings to be read. */
const DENSE_SHARE = 1 / 40;
/** Rounds take the pages whose bound is at least these shares of the highest. */
const ROUNDS = [0.6, 0.35, -Infinity];

/** By origin: its threshold when the batch began. */
let thresholds = new Float64Array(16);

/** Chooses which of a segment's matches are scored, and in what order, so that few need be. */
export class SegmentRanker {
  readonly #ranking: Ranking;
  readonly #segment: number;
  readonly #view: SegmentView;
  readonly #matcher: Matcher;
  readonly #priors: Priors;
  readonly #batch: Batch;
  /** By step: the types of hit that the pages still to come may have. */
  readonly #types: number[];

  constructor(ranking: Ranking, segment: number, matcher: Matcher, priors: Priors) {
    this.#ranking = ranking;
    this.#segment = segment;
    this.#view = ranking.query.corpus.segments[segment];
    this.#matcher = matcher;
    this.#priors = priors;
    this.#batch = new Batch(ranking, segment, matcher);
    this.#types = this.#batch.order.map(() => ALL_TYPES);
    thresholds = grow(thresholds, this.#view.core.sites.length);
  }

  run(): void {
    const { pages, count } = this.#matcher;
    const { bitmaps } = this.#view.core;
    const rest = bitmaps.take(pages);
    const sizes = this.#ranking.query.scored.map(({ lists }) => lists[this.#segment].pages);
    const wordsMayLack = sizes.length > 1 && count > Math.min(...sizes);
    if (count < PRUNING_MATCHES) this.#rankPages(rest);
    else if (wordsMayLack && count > DENSE_SHARE * sizes.reduce((a, b) => a + b))
      this.#rankByRounds(rest);
    else this.#rankByTiers(rest);
    bitmaps.give(rest);
  }

  #bounds(): Bounds {
    const { query } = this.#ranking;
    return new Bounds(
      query,
      this.#segment,
      this.#batch.order,
      this.#types,
      Model.of(query.weights),
    );
  }

  /**
   * Pages with the rarest word in the short barrels go first, then those with the next, and so on. Each
   * tier raises the threshold, and is known to lack the short hits of the tiers before it.
   */
  #rankByTiers(rest: Bitmap): void {
    const { query, top } = this.#ranking;
    const { bitmaps } = this.#view.core;
    const types = this.#types;
    for (let step = 0; ;) {
      const bounds = this.#bounds();
      if (bounds.most + this.#priors.most + SLACK < top.lowestThreshold) return;
      if (step === types.length) return this.#rankPages(rest, bounds);
      const end = step < SINGLE_TIERS ? step + 1 : types.length;
      const tier = bitmaps.take();
      for (const place of this.#batch.order.slice(step, end))
        query.scored[place].lists[this.#segment].mark(tier, rest, SHORT_TYPES, true);
      subtract(rest, tier);
      this.#rankPages(tier, bounds);
      bitmaps.give(tier);
      types.fill(FULL_TYPES_MASK, step, (step = end));
    }
  }

  /** Pages with the highest bounds of their own go first. */
  #rankByRounds(rest: Bitmap): void {
    const { query } = this.#ranking;
    const bounds = this.#bounds();
    const own = new PageBounds(query, this.#segment, this.#batch.order, Model.of(query.weights));
    const faint = bounds.after[own.steps - 1] ?? bounds.most;
    let highest = 0;
    for (let page = next(rest, 0); page >= 0; page = next(rest, page + 1)) {
      highest = Math.max(highest, (own.pages[page] += faint));
    }
    for (const share of ROUNDS) this.#rankPages(rest, bounds, own.pages, share * (highest || 1));
  }

  /** Takes pages out of the set to score them or rule them out, but for those with a ceiling below `floor`. */
  #rankPages(set: Bitmap, bounds?: Bounds, ceilings?: Float64Array, floor = 0): void {
    const { top, deadline } = this.#ranking;
    const { sites } = this.#view.core;
    const origins = this.#view.documents.column('origin');
    const priors = this.#priors.scores;
    const batch = this.#batch;
    let page = next(set, 0);
    for (let room = FIRST_BATCH; page >= 0; room = Math.min(BATCH, room * 2)) {
      thresholds.fill(NaN, 0, sites.length);
      for (; page >= 0 && batch.size < room; page = next(set, page + 1)) {
        const origin = origins[page];
        if (Number.isNaN(thresholds[origin]))
          thresholds[origin] = top.threshold(sites[origin]) - SLACK;
        const ceiling = ceilings ? ceilings[page] : Infinity;
        const bound = bounds ? Math.min(ceiling, bounds.stripes[page >> STRIPE_SHIFT]) : Infinity;
        const hopeful = priors[page] + bound >= thresholds[origin];
        if (hopeful && ceiling < floor) continue;
        remove(set, page);
        if (hopeful) batch.add(page, priors[page], ceiling, thresholds[origin]);
      }
      batch.rank(this.#types, bounds?.after);
      if (page >= 0 && deadline.check()) return;
    }
  }
}
