import { grow } from '@cooper/storage';
import {
  FIRST_IMPACT,
  GREATEST,
  type ImpactList,
  LEADING,
  PAGES,
  ROW,
  STRIPE,
} from '../lists/impact-store.ts';
import { impactStore } from '../lists/memory.ts';
import { bitCount } from '../matching/bitmap.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import type { Matcher } from '../matching/matcher.ts';
import { impactCounts, impactName, impactNear, impactZones } from './impact.ts';
import { pairBound, soloBound } from './page-bound.ts';
import type { Priors } from './priors.ts';
import { Shortfalls } from './shortfalls.ts';

const ABSENT = -1;

/** Bounds on a query's matches in one segment, by stripes of 32 pages. */
export class Stripes {
  /** By stripe with matches: the most that a page in it can score. */
  bounds = new Float64Array(0);
  #query!: CompiledQuery;
  #priors!: Priors;
  /** By stripe and then word: the word's row, or `ABSENT`. */
  #rows = new Int32Array(0);
  // By word.
  #impacts = new Int32Array(0);
  #pages = new Int32Array(0);
  readonly #shortfalls = new Shortfalls();

  begin(query: CompiledQuery, matcher: Matcher, priors: Priors): void {
    const { scored, pairs } = query;
    const { pages, stripes, stripeCount } = matcher;
    const cells = pages.length * scored.length;
    this.#query = query;
    this.#priors = priors;
    this.#rows = grow(this.#rows, cells).fill(ABSENT, 0, cells);
    this.#impacts = grow(this.#impacts, scored.length);
    this.#pages = grow(this.#pages, scored.length);
    this.#shortfalls.reserve(2 * scored.length + pairs.length + 2);
    const bounds = (this.bounds = grow(this.bounds, pages.length));
    const { byStripe } = priors;
    for (let i = 0; i < stripeCount; i++) bounds[stripes[i]] = byStripe[stripes[i]];
    for (let word = 0; word < scored.length; word++)
      this.#addWord(word, matcher.operators.impactsOf(scored[word], pages), pages);
  }

  /** Of some pages of a stripe, those that have enough of the words to reach the threshold. */
  sift(stripe: number, pages: number, threshold: number): number {
    if (threshold === -Infinity) return pages;
    const { scored, pairs, model } = this.#query;
    const { nameStep, nameCaps } = model;
    const rows = impactStore.stripes.values;
    const greatest = this.#impacts;
    const having = this.#pages;
    const shortfalls = this.#shortfalls;
    shortfalls.clear();
    let once = 0;
    let twice = 0;
    let longerNames = 0;
    for (let word = 0; word < scored.length; word++) {
      const row = this.#rows[stripe * scored.length + word];
      const own = (having[word] = row === ABSENT ? 0 : rows[row + PAGES] & pages);
      if (own === 0) continue;
      const { idf } = scored[word];
      const impact = (greatest[word] = rows[row + GREATEST]);
      const name = impactName(impact) * nameStep;
      const half = (idf * soloBound(impact, model)) / 2;
      shortfalls.add(half, own);
      shortfalls.add(half, rows[row + LEADING]);
      twice |= once & own;
      once |= own;
      // With other words beside it, a page's name may grow that many times, up to the cap.
      const capped = nameCaps[impactZones(impact)] / scored.length;
      longerNames += idf * (scored.length - 1) * (name < capped ? name : capped);
    }
    if (longerNames > 0 && twice !== 0) shortfalls.add(longerNames, twice);
    for (let i = 0; i < pairs.length && twice !== 0; i++) {
      const both = having[pairs[i].first] & having[pairs[i].second];
      if (both !== 0) shortfalls.add(pairBound(pairs[i], greatest, model), both);
    }
    const margin = shortfalls.total + this.#priors.byStripe[stripe] - threshold;
    return margin < 0 ? 0 : shortfalls.within(margin, pages);
  }

  /** By word: its impact in a page that matches. Valid until the next call of either method. */
  impactsOf(page: number): Int32Array {
    const rows = impactStore.stripes.values;
    const all = impactStore.impacts.values;
    const found = this.#rows;
    const impacts = this.#impacts;
    const words = this.#query.scored.length;
    for (let word = 0, cell = (page >> 5) * words; word < words; word++, cell++) {
      const row = found[cell];
      // The page's bit comes highest, with those of the pages before it below.
      const upTo = row === ABSENT ? 0 : rows[row + PAGES] << ~page;
      impacts[word] = upTo < 0 ? all[rows[row + FIRST_IMPACT] + bitCount(upTo) - 1] : 0;
    }
    return impacts;
  }

  #addWord(word: number, { start, end }: ImpactList, matches: Int32Array): void {
    const { scored, model } = this.#query;
    const { idf } = scored[word];
    const words = scored.length;
    const perCount = idf * model.countStep;
    const perName = idf * model.nameStep * words;
    const perNear = this.#pairIdfOf(word) * model.nearStep;
    const { nameCaps } = model;
    const rows = impactStore.stripes.values;
    const { bounds } = this;
    const found = this.#rows;
    for (let row = start; row < end; row += ROW) {
      const stripe = rows[row + STRIPE];
      if ((matches[stripe] & rows[row + PAGES]) === 0) continue;
      found[stripe * words + word] = row;
      const impact = rows[row + GREATEST];
      const name = perName * impactName(impact);
      const cap = idf * nameCaps[impactZones(impact)];
      bounds[stripe] +=
        perCount * impactCounts(impact) + perNear * impactNear(impact) + (name < cap ? name : cap);
    }
  }

  /** Either word of a pair bounds its proximity. The rarer is asked, as fewer stripes have it. */
  #pairIdfOf(word: number): number {
    const { scored, pairs } = this.#query;
    let idf = 0;
    for (const { first, second, idf: lesser } of pairs)
      if (word === (scored[first].idf > scored[second].idf ? first : second)) idf += lesser;
    return idf;
  }
}
