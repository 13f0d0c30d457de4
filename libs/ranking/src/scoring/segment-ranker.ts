import { FULL_TYPES_MASK } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import type { Deadline } from '../deadline.ts';
import { type Bitmap, next, subtract } from '../matching/bitmap.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import type { Matcher } from '../matching/matcher.ts';
import { ALL_TYPES } from '../matching/word-lists.ts';
import type { SegmentView } from '../segment-view.ts';
import { Bounds, STRIPE_SHIFT } from './bounds.ts';
import { BATCH, FieldCounts } from './counts.ts';
import type { HitScorer } from './hit-scorer.ts';
import { Model, ZONES_OF_FIELDS } from './model.ts';
import type { TopHits } from './top-hits.ts';

/** Fewer matches than this are all scored, since bounds would cost more than they save. */
const PRUNING_MATCHES = 96;
/** Covers rounding, so that a bound is never below the score that it bounds. */
const SLACK = 1e-9;

// The batch, by slot. Pages that cannot reach their threshold drop out after each word.
const pages = new Int32Array(BATCH);
const scores = new Float64Array(BATCH);
/** The most that proximity and names can add. */
const caps = new Float64Array(BATCH);
const thresholds = new Float64Array(BATCH);
/** Each slot's place when the batch began, by which `zones` is indexed. */
const seats = new Int32Array(BATCH);
const queue = new Float64Array(BATCH);
/** For each word, then each seat: the zones where the page has it. */
let zones = new Uint8Array(BATCH * 8);
const counts = new FieldCounts();

export interface Ranking {
  query: CompiledQuery;
  hitScorer: HitScorer;
  top: TopHits;
  deadline: Deadline;
  /** Pages tested for a pending phrase, and those that had it. */
  tested: number;
  passed: number;
}

/**
 * Offers a segment's best matches to the top hits. Counts are scored a word at a time over batches of
 * pages; then positions are read, best page first, only while they could change the outcome.
 */
export class SegmentRanker {
  readonly #ranking: Ranking;
  readonly #segment: number;
  readonly #view: SegmentView;
  readonly #matcher: Matcher;
  readonly #model: Model;
  readonly #priors: Float64Array;
  readonly #origins: Uint32Array;
  readonly #order: number[];

  constructor(ranking: Ranking, segment: number, matcher: Matcher, priors: Float64Array) {
    const { corpus, scored, weights } = ranking.query;
    this.#ranking = ranking;
    this.#segment = segment;
    this.#view = corpus.segments[segment];
    this.#matcher = matcher;
    this.#model = Model.of(weights);
    this.#priors = priors;
    this.#origins = this.#view.documents.column('origin');
    this.#order = [...scored.keys()].sort((a, b) => scored[b].idf - scored[a].idf);
    zones = grow(zones, scored.length * BATCH);
  }

  /** Pages with hits in the short barrels go first. They raise the threshold past most of the rest. */
  run(): void {
    const matches = this.#matcher.pages;
    if (this.#matcher.count < PRUNING_MATCHES) return this.#rankPages(matches, ALL_TYPES);
    const { bitmaps } = this.#view.core;
    const short = bitmaps.take();
    for (const { lists } of this.#ranking.query.scored)
      lists[this.#segment].mark(short, matches, ALL_TYPES & ~FULL_TYPES_MASK, true);
    const rest = bitmaps.take(matches);
    subtract(rest, short);
    for (const [set, types] of [
      [short, ALL_TYPES],
      [rest, FULL_TYPES_MASK],
    ] as const) {
      this.#rankPages(
        set,
        types,
        new Bounds(this.#ranking.query, this.#segment, this.#order, types, this.#model),
      );
      bitmaps.give(set);
    }
  }

  #rankPages(set: Bitmap, types: number, bounds?: Bounds): void {
    const { top, deadline } = this.#ranking;
    const { sites } = this.#view.core;
    const origins = this.#origins;
    const priors = this.#priors;
    let page = next(set, 0);
    while (page >= 0) {
      let size = 0;
      let origin = -1;
      let threshold = 0;
      for (; page >= 0 && size < BATCH; page = next(set, page + 1)) {
        if (origins[page] !== origin)
          threshold = top.threshold(sites[(origin = origins[page])]) - SLACK;
        if (bounds && priors[page] + bounds.stripes[page >> STRIPE_SHIFT] < threshold) continue;
        pages[size] = page;
        scores[size] = priors[page];
        caps[size] = 0;
        thresholds[size] = threshold;
        seats[size] = size++;
      }
      for (let step = 0; step < this.#order.length && size > 0; step++) {
        this.#scoreWord(step, types, size);
        if (bounds) size = dropHopeless(size, bounds.after[step]);
      }
      this.#finish(size);
      if (page >= 0 && deadline.check()) return;
    }
  }

  #scoreWord(step: number, types: number, size: number): void {
    const { scored, pairs, corpus } = this.#ranking.query;
    const model = this.#model;
    const place = this.#order[step];
    const { idf, lists } = scored[place];
    const lengths = this.#view.documents.column('words');
    const row = place * BATCH;
    counts.gather(lists[this.#segment], types, pages, size, model);
    for (let slot = 0; slot < size; slot++) {
      const fields = counts.fields[slot];
      zones[row + seats[slot]] = ZONES_OF_FIELDS[fields];
      if (fields === 0) continue;
      scores[slot] +=
        idf *
        counts.score(slot, model.bodySaturation(lengths[pages[slot]] / corpus.meanLength), model);
      caps[slot] += idf * model.nameCaps[ZONES_OF_FIELDS[fields]];
    }
    for (const [first, second] of pairs) {
      const other = first === place ? second : first;
      if ((first !== place && second !== place) || this.#order.indexOf(other) > step) continue;
      for (let slot = 0; slot < size; slot++) {
        caps[slot] +=
          idf * model.nearCaps[zones[row + seats[slot]] & zones[other * BATCH + seats[slot]]];
      }
    }
  }

  #finish(size: number): void {
    const ranking = this.#ranking;
    const { top, hitScorer, deadline } = ranking;
    const { sites } = this.#view.core;
    const verifying = this.#matcher.pending.length > 0;
    // Sorts slots by their rounded bound, which is near enough for an order of trial.
    for (let slot = 0; slot < size; slot++)
      queue[slot] = Math.round((scores[slot] + caps[slot] / 2) * 1024) * BATCH + slot;
    queue.subarray(0, size).sort();
    for (let i = size - 1; i >= 0; i--) {
      const slot = queue[i] - Math.floor(queue[i] / BATCH) * BATCH;
      const page = pages[slot];
      const site = sites[this.#origins[page]];
      const threshold = top.threshold(site);
      if (scores[slot] + caps[slot] + SLACK < threshold) continue;
      if (deadline.tick()) return;
      if (verifying) {
        ranking.tested++;
        if (!this.#matcher.verify(page)) continue;
        ranking.passed++;
      }
      const score =
        caps[slot] > 0 ? scores[slot] + hitScorer.score(this.#segment, page) : scores[slot];
      if (score >= threshold) top.offer(this.#segment, page, site, score);
    }
  }
}

/** Returns how many slots are left. */
function dropHopeless(size: number, toCome: number): number {
  let kept = 0;
  for (let slot = 0; slot < size; slot++) {
    if (scores[slot] + caps[slot] + toCome < thresholds[slot]) continue;
    pages[kept] = pages[slot];
    scores[kept] = scores[slot];
    caps[kept] = caps[slot];
    thresholds[kept] = thresholds[slot];
    seats[kept++] = seats[slot];
  }
  return kept;
}
