import { FULL_TYPES_MASK } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import { type Bitmap, next, remove, size, subtract } from '../matching/bitmap.ts';
import type { Matcher } from '../matching/matcher.ts';
import { ALL_TYPES, SHORT_TYPES } from '../matching/word-lists.ts';
import type { SegmentView } from '../segment-view.ts';
import { Batch, type Limits, type Ranking, SLACK } from './batch.ts';
import { Bounds, STRIPE_SHIFT } from './bounds.ts';
import { BATCH } from './counts.ts';
import { Model } from './model.ts';
import { boundPages } from './page-bounds.ts';
import type { Priors } from './priors.ts';

/** Fewer matches than this are all scored, since bounds would cost more than they save. */
const PRUNING_MATCHES = 64;
/** A word with less than this share of the query's idf is too common for its full lists to be worth reading. */
const FAINT_SHARE = 0.02;
/** Batches start small and grow, so that there is a threshold early. */
const FIRST_BATCH = 64;
/** Bounding every page pays once the pages are this share of the postings to be read. */
const DENSE_SHARE = 1 / 40;
/** Rounds take the pages whose bound is at least these shares of the highest. */
const ROUNDS = [0.6, 0.35];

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

  constructor(ranking: Ranking, segment: number, matcher: Matcher, priors: Priors) {
    this.#ranking = ranking;
    this.#segment = segment;
    this.#view = ranking.query.corpus.segments[segment];
    this.#matcher = matcher;
    this.#priors = priors;
    this.#batch = new Batch(ranking, segment, matcher);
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
      this.#rankDense(rest);
    else this.#rankShortFirst(rest);
    bitmaps.give(rest);
  }

  /** Pages with hits in the short barrels raise the threshold, often past all that the rest can score. */
  #rankShortFirst(rest: Bitmap): void {
    const { query, top } = this.#ranking;
    const { bitmaps } = this.#view.core;
    const short = bitmaps.take();
    let postings = 0;
    for (const { lists } of query.scored) {
      lists[this.#segment].mark(short, rest, SHORT_TYPES, true);
      for (const { list } of lists[this.#segment].lists) if (list.short) postings += list.count;
    }
    subtract(rest, short);
    const count = size(short);
    if (count < PRUNING_MATCHES) this.#rankPages(short);
    else
      this.#rankInRounds(
        short,
        this.#limits(ALL_TYPES, () => (count > DENSE_SHARE * postings ? SHORT_TYPES : 0)),
      );
    bitmaps.give(short);
    const limits = this.#limits(FULL_TYPES_MASK, () => 0);
    if (limits.bounds.most + this.#priors.most + SLACK >= top.lowestThreshold)
      this.#rankPages(rest, limits);
  }

  /** Where pages need not have every word, which words they have bounds them best. */
  #rankDense(rest: Bitmap): void {
    const { scored } = this.#ranking.query;
    const faint = FAINT_SHARE * scored.reduce((sum, { idf }) => sum + idf, 0);
    this.#rankInRounds(
      rest,
      this.#limits(ALL_TYPES, (idf) => (idf < faint ? SHORT_TYPES : ALL_TYPES)),
    );
  }

  /** `toRead` gives the types by which to bound each page for a word. It must not grow as idf falls. */
  #limits(types: number, toRead: (idf: number) => number): Limits {
    const { query } = this.#ranking;
    const { order } = this.#batch;
    const model = Model.of(query.weights);
    const read = order.map((place) => toRead(query.scored[place].idf));
    const bounds = new Bounds(
      query,
      this.#segment,
      order,
      read.map((each) => types & ~each),
      model,
    );
    const ceilings = read[0] ? boundPages(query, this.#segment, order, read, model) : undefined;
    return { types, read, ceilings, bounds };
  }

  /** Pages with the highest bounds of their own go first. */
  #rankInRounds(set: Bitmap, limits: Limits): void {
    const { ceilings } = limits;
    if (ceilings) {
      let highest = 0;
      for (let page = next(set, 0); page >= 0; page = next(set, page + 1))
        if (ceilings[page] > highest) highest = ceilings[page];
      for (const share of ROUNDS) this.#rankPages(set, limits, share * highest);
    }
    this.#rankPages(set, limits);
  }

  /** Takes pages out of the set to score them or rule them out, but for those with a ceiling below `floor`. */
  #rankPages(set: Bitmap, limits?: Limits, floor = -Infinity): void {
    const { top, deadline } = this.#ranking;
    const { sites } = this.#view.core;
    const origins = this.#view.documents.column('origin');
    const priors = this.#priors.scores;
    const ceilings = limits?.ceilings;
    const stripes = limits?.bounds.stripes;
    const batch = this.#batch;
    let page = next(set, 0);
    for (let room = FIRST_BATCH; page >= 0; room = Math.min(BATCH, room * 4)) {
      thresholds.fill(NaN, 0, sites.length);
      for (; page >= 0 && batch.size < room; page = next(set, page + 1)) {
        const origin = origins[page];
        if (Number.isNaN(thresholds[origin]))
          thresholds[origin] = top.threshold(sites[origin]) - SLACK;
        const ceiling = ceilings ? ceilings[page] : 0;
        const hopeful =
          !stripes || priors[page] + ceiling + stripes[page >> STRIPE_SHIFT] >= thresholds[origin];
        if (hopeful && ceiling < floor) continue;
        remove(set, page);
        if (hopeful) batch.add(page, priors[page], ceiling, thresholds[origin]);
      }
      batch.rank(limits);
      if (page >= 0 && deadline.check()) return;
    }
  }
}
