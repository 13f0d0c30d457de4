import { grow } from '@cooper/storage';
import type { Deadline } from '../deadline.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import type { Matcher } from '../matching/matcher.ts';
import { ALL_TYPES } from '../matching/word-lists.ts';
import type { SegmentView } from '../segment-view.ts';
import type { Bounds } from './bounds.ts';
import { BATCH, FieldCounts } from './counts.ts';
import type { HitScorer } from './hit-scorer.ts';
import { FIELDS_OF_TYPES, Model, ZONES_OF_FIELDS } from './model.ts';
import type { TopHits } from './top-hits.ts';

/** Covers rounding, so that a bound is never below the score that it bounds. */
export const SLACK = 1e-7;

// By slot. Pages that cannot reach their threshold drop out after each word.
const pages = new Int32Array(BATCH);
const scores = new Float64Array(BATCH);
/** The most that proximity and names add for the words scored so far. */
const caps = new Float64Array(BATCH);
/** What is left of each page's own bound. */
const toCome = new Float64Array(BATCH);
const thresholds = new Float64Array(BATCH);
/** Each slot's place when the batch began, by which `zones` is indexed. */
const seats = new Int32Array(BATCH);
const queue = new Float64Array(BATCH);
/** For each word, then each seat: the zones where the page has it. */
let zones = new Uint8Array(BATCH * 8);
const counts = new FieldCounts();

/** One query's progress over all segments. */
export interface Ranking {
  query: CompiledQuery;
  hitScorer: HitScorer;
  top: TopHits;
  deadline: Deadline;
  /** Pages tested for a pending phrase, and those that had it. */
  tested: number;
  passed: number;
}

/** What is known of some pages before they are scored. */
export interface Limits {
  /** The types of hit that they may have. */
  types: number;
  /** By step: the types that `ceilings` bound. `bounds` covers the others. */
  read: number[];
  /** By page. Absent where nothing was read. */
  ceilings?: Float64Array;
  bounds: Bounds;
}

/**
 * Scores some pages of one segment and offers them to the top hits. Counts are scored a word at a
 * time; then positions are read, best page first, only while they could change the outcome.
 */
export class Batch {
  size = 0;
  /** The places of the query's words in the order that they are scored: the rarest first. */
  readonly order: number[];
  readonly #ranking: Ranking;
  readonly #segment: number;
  readonly #view: SegmentView;
  readonly #matcher: Matcher;
  readonly #model: Model;

  constructor(ranking: Ranking, segment: number, matcher: Matcher) {
    const { corpus, scored, weights } = ranking.query;
    this.#ranking = ranking;
    this.#segment = segment;
    this.#view = corpus.segments[segment];
    this.#matcher = matcher;
    this.#model = Model.of(weights);
    this.order = scored.map((_, place) => place).sort((a, b) => scored[b].idf - scored[a].idf);
    zones = grow(zones, scored.length * BATCH);
  }

  /** Pages must rise. `ceiling` is the page's own bound, on the hits that `Limits.read` names. */
  add(page: number, prior: number, ceiling: number, threshold: number): void {
    const slot = this.size++;
    pages[slot] = page;
    scores[slot] = prior;
    caps[slot] = 0;
    toCome[slot] = ceiling;
    thresholds[slot] = threshold;
    seats[slot] = slot;
  }

  /** Empties the batch. Without limits, every page is scored. */
  rank(limits?: Limits): void {
    for (let step = 0; step < this.order.length && this.size > 0; step++) {
      this.#scoreWord(
        step,
        limits?.types ?? ALL_TYPES,
        limits ? FIELDS_OF_TYPES[limits.read[step]] : 0,
      );
      if (limits) this.#dropHopeless(limits.bounds.after[step]);
    }
    this.#finish();
    this.size = 0;
  }

  #scoreWord(step: number, types: number, readFields: number): void {
    const { scored, pairs, corpus } = this.#ranking.query;
    const { size, order } = this;
    const model = this.#model;
    const place = order[step];
    const { idf, lists } = scored[place];
    const lengths = this.#view.documents.column('words');
    const row = place * BATCH;
    // A zone that unread fields share may have been bounded by blocks instead.
    const readZones =
      ZONES_OF_FIELDS[readFields] & ~ZONES_OF_FIELDS[FIELDS_OF_TYPES[ALL_TYPES] & ~readFields];
    counts.gather(lists[this.#segment], types, pages, size, model);
    for (let slot = 0; slot < size; slot++) {
      const fields = counts.fields[slot];
      zones[row + seats[slot]] = ZONES_OF_FIELDS[fields];
      if (fields === 0) continue;
      scores[slot] +=
        idf *
        counts.score(slot, model.bodySaturation(lengths[pages[slot]] / corpus.meanLength), model);
      caps[slot] += idf * model.nameCaps[ZONES_OF_FIELDS[fields]];
      toCome[slot] -= idf * model.fieldCaps[fields & readFields];
    }
    for (const [first, second] of pairs) {
      const other = first === place ? second : first;
      if ((first !== place && second !== place) || order.indexOf(other) > step) continue;
      for (let slot = 0; slot < size; slot++) {
        const own = zones[row + seats[slot]];
        const theirs = zones[other * BATCH + seats[slot]];
        if (own === 0 || theirs === 0) continue;
        caps[slot] += idf * model.nearCaps[own & theirs];
        toCome[slot] -= idf * model.nearCaps[own & theirs & readZones];
      }
    }
  }

  #dropHopeless(after: number): void {
    let kept = 0;
    for (let slot = 0; slot < this.size; slot++) {
      if (scores[slot] + caps[slot] + after + toCome[slot] < thresholds[slot]) continue;
      pages[kept] = pages[slot];
      scores[kept] = scores[slot];
      caps[kept] = caps[slot];
      toCome[kept] = toCome[slot];
      thresholds[kept] = thresholds[slot];
      seats[kept++] = seats[slot];
    }
    this.size = kept;
  }

  #finish(): void {
    const { size } = this;
    const ranking = this.#ranking;
    const { top, hitScorer, deadline } = ranking;
    const { sites } = this.#view.core;
    const origins = this.#view.documents.column('origin');
    const verifying = this.#matcher.pending.length > 0;
    // Sorts slots by a rounded guess at their score, which is near enough for an order of trial.
    for (let slot = 0; slot < size; slot++)
      queue[slot] = Math.round((scores[slot] + caps[slot] / 2) * 1024) * BATCH + slot;
    if (size > 1) queue.subarray(0, size).sort();
    for (let i = size - 1; i >= 0; i--) {
      const slot = queue[i] - Math.floor(queue[i] / BATCH) * BATCH;
      const page = pages[slot];
      const site = sites[origins[page]];
      const threshold = top.threshold(site);
      if (scores[slot] + caps[slot] + SLACK < threshold) continue;
      if (deadline.tick()) return;
      if (verifying) {
        ranking.tested++;
        if (!this.#matcher.verify(page)) continue;
        ranking.passed++;
      }
      let score = scores[slot];
      if (caps[slot] > 0) {
        for (let word = 0; word < hitScorer.zones.length; word++)
          hitScorer.zones[word] = zones[word * BATCH + seats[slot]];
        score += hitScorer.score(this.#segment, page, threshold - score - SLACK);
      }
      if (score >= threshold) top.offer(this.#segment, page, site, score);
    }
  }
}
