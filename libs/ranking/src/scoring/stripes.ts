import { grow } from '@cooper/storage';
import {
  FIRST_IMPACT,
  GREATEST,
  type ImpactList,
  PAGES,
  ROW,
  STRIPE,
} from '../lists/impact-list.ts';
import { memory } from '../lists/memory.ts';
import { type Bitmap, bitCount } from '../matching/bitmap.ts';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { impactCounts, impactName, impactNear, impactZones } from './impact.ts';
import type { Priors } from './priors.ts';

const ABSENT = -1;
/** Stripes are sorted into this many grades of bound, which is near enough for an order of trial. */
const GRADES = 64;

/** The stripes of one segment that have matches of a query, and bounds on them and on their pages. */
export class Stripes {
  count = 0;
  /** The stripes, roughly from the highest bound to the lowest. */
  order = new Int32Array(0);
  /** By stripe: the most that a page in it can score. */
  bounds = new Float64Array(0);
  #unsorted = new Int32Array(0);
  readonly #grades = new Int32Array(GRADES + 1);
  /** By stripe and then step: the row of the step's word, or `ABSENT`. */
  #rows = new Int32Array(0);
  #steps = 0;
  #priors!: Priors;
  #nameCaps!: Float64Array;
  // By step. Each step is a word, the rarest first.
  #words: number[] = [];
  #idfs = new Float64Array(0);
  /** What a step of each part of its impact is worth. */
  #perCount = new Float64Array(0);
  #perName = new Float64Array(0);
  #perNear = new Float64Array(0);
  /** In the stripe that is open: its pages, where their impacts start, and the most that it adds. */
  #pages = new Int32Array(0);
  #firsts = new Int32Array(0);
  #mosts = new Float64Array(0);

  /** `lists` gives each word's impacts. */
  begin(query: CompiledQuery, lists: ImpactList[], matches: Bitmap, priors: Priors): void {
    this.#weigh(query);
    const steps = this.#steps;
    this.#priors = priors;
    this.#rows = grow(this.#rows, matches.length * steps).fill(ABSENT, 0, matches.length * steps);
    this.order = grow(this.order, matches.length);
    const bounds = (this.bounds = grow(this.bounds, matches.length));
    const unsorted = (this.#unsorted = grow(this.#unsorted, matches.length));
    const { byStripe } = priors;
    let count = 0;
    for (let stripe = 0; stripe < matches.length; stripe++) {
      if (matches[stripe] === 0) continue;
      unsorted[count++] = stripe;
      bounds[stripe] = byStripe[stripe];
    }
    this.count = count;
    for (let step = 0; step < steps; step++) this.#addWord(step, lists[this.#words[step]], matches);
    this.#sort();
  }

  /** Opens a stripe. Of some of its pages, returns those that have enough of the words to reach the threshold. */
  open(stripe: number, pages: number, threshold: number): number {
    const rows = memory.stripes.values;
    const steps = this.#steps;
    const margin = this.bounds[stripe] - threshold;
    let fromCommoner = this.#priors.byStripe[stripe];
    let withRarer = fromCommoner >= threshold ? -1 : 0;
    let withNeeded = pages;
    for (let step = steps - 1; step >= 0; step--) {
      const row = this.#rows[stripe * steps + step];
      const having = (this.#pages[step] = row === ABSENT ? 0 : rows[row + PAGES]);
      const most = (this.#mosts[step] = having === 0 ? 0 : this.#worth(step, rows[row + GREATEST]));
      if (having === 0) continue;
      this.#firsts[step] = rows[row + FIRST_IMPACT];
      if (most > margin) withNeeded &= having;
      if ((fromCommoner += most) >= threshold) withRarer |= having;
    }
    return withNeeded & withRarer;
  }

  /** Whether a page of the open stripe may reach the threshold. If so, `impacts` has its words' impacts. */
  mayReach(page: number, threshold: number, impacts: Int32Array): boolean {
    const { byStripe, scores } = this.#priors;
    const all = memory.impacts.values;
    const bit = 1 << page;
    let margin = this.bounds[page >> 5] - byStripe[page >> 5] + scores[page] - threshold;
    for (let step = 0; step < this.#steps && margin >= 0; step++) {
      const having = this.#pages[step];
      const impact = having & bit ? all[this.#firsts[step] + bitCount(having & (bit - 1))] : 0;
      impacts[this.#words[step]] = impact;
      margin += this.#worth(step, impact) - this.#mosts[step];
    }
    return margin >= 0;
  }

  /** Sets the impacts of the words in any page that matches. */
  readImpacts(page: number, impacts: Int32Array): void {
    const rows = memory.stripes.values;
    const all = memory.impacts.values;
    const bit = 1 << page;
    for (let step = 0; step < this.#steps; step++) {
      const row = this.#rows[(page >> 5) * this.#steps + step];
      const having = row === ABSENT ? 0 : rows[row + PAGES];
      impacts[this.#words[step]] =
        having & bit ? all[rows[row + FIRST_IMPACT] + bitCount(having & (bit - 1))] : 0;
    }
  }

  /** The most that a word of this impact adds, with the proximity of its pairs with rarer words. */
  #worth(step: number, impact: number): number {
    const name = this.#perName[step] * impactName(impact);
    const cap = this.#idfs[step] * this.#nameCaps[impactZones(impact)];
    return (
      this.#perCount[step] * impactCounts(impact) +
      this.#perNear[step] * impactNear(impact) +
      (name < cap ? name : cap)
    );
  }

  #weigh({ scored, pairs, model, rarestFirst }: CompiledQuery): void {
    const steps = (this.#steps = scored.length);
    this.#words = rarestFirst;
    this.#nameCaps = model.nameCaps;
    if (steps > this.#idfs.length) {
      this.#idfs = grow(this.#idfs, steps);
      this.#perCount = grow(this.#perCount, steps);
      this.#perName = grow(this.#perName, steps);
      this.#perNear = grow(this.#perNear, steps);
      this.#pages = grow(this.#pages, steps);
      this.#firsts = grow(this.#firsts, steps);
      this.#mosts = grow(this.#mosts, steps);
    }
    for (let step = 0; step < steps; step++) {
      const idf = (this.#idfs[step] = scored[rarestFirst[step]].idf);
      this.#perCount[step] = idf * model.countStep;
      this.#perName[step] = idf * model.nameStep * steps;
      this.#perNear[step] = 0;
    }
    for (const { first, second, idf } of pairs) {
      const step = Math.max(rarestFirst.indexOf(first), rarestFirst.indexOf(second));
      this.#perNear[step] += idf * model.nearStep;
    }
  }

  #addWord(step: number, { start, end }: ImpactList, matches: Bitmap): void {
    const rows = memory.stripes.values;
    const { bounds } = this;
    const found = this.#rows;
    const steps = this.#steps;
    for (let row = start; row < end; row += ROW) {
      const stripe = rows[row + STRIPE];
      if ((matches[stripe] & rows[row + PAGES]) === 0) continue;
      found[stripe * steps + step] = row;
      bounds[stripe] += this.#worth(step, rows[row + GREATEST]);
    }
  }

  #sort(): void {
    const { bounds, order, count } = this;
    const unsorted = this.#unsorted;
    const grades = this.#grades.fill(0);
    let highest = -Infinity;
    let lowest = Infinity;
    for (let i = 0; i < count; i++) {
      const bound = bounds[unsorted[i]];
      if (bound > highest) highest = bound;
      if (bound < lowest) lowest = bound;
    }
    const scale = (GRADES - 1) / (highest - lowest || 1);
    for (let i = 0; i < count; i++) grades[(((highest - bounds[unsorted[i]]) * scale) | 0) + 1]++;
    for (let grade = 1; grade < GRADES; grade++) grades[grade] += grades[grade - 1];
    for (let i = 0; i < count; i++)
      order[grades[((highest - bounds[unsorted[i]]) * scale) | 0]++] = unsorted[i];
  }
}
