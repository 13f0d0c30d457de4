import { HitType, kindType, lowestBit } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import type { Deadline } from '../deadline.ts';
import type { Bitmap } from '../matching/bitmap.ts';
import { FieldCounts } from '../scoring/counts.ts';
import { greaterImpact } from '../scoring/impact.ts';
import type { Model } from '../scoring/model.ts';
import { soloBound } from '../scoring/page-bound.ts';
import {
  FIRST_IMPACT,
  GREATEST,
  type ImpactList,
  LEADING,
  PAGES,
  ROW,
  STRIPE,
  VISIBLE,
} from './impact-store.ts';
import { impactStore, memory } from './memory.ts';
import { wordGroups } from './word-groups.ts';
import { ALL_TYPES } from './word-kind.ts';
import type { WordLists } from './word-lists.ts';

/** What making a segment's impacts takes. */
export interface ImpactBasis {
  model: Model;
  meanLength: number;
  /** By page. */
  lengths: Uint32Array;
  deadline: Deadline;
}

/** How far the mean length may move with new generations before impacts are made again. */
const DRIFT = 1.03;
/** Making impacts from more groups than this takes about a millisecond, and does not start past the deadline. */
const MANY_GROUPS = 20_000;
const NO_IMPACTS: ImpactList = { start: 0, end: 0, meanLength: 1, uses: 0 };

const counts = new FieldCounts();
/** By page: one more than its last group. By group: one more than the one before it in its page. */
let heads = new Int32Array(0);
let links = new Int32Array(0);
let marks = new Int32Array(0);

/**
 * Covers at least the `wanted` pages, unless the deadline is missed. It is whole, and kept, once looking
 * for pages one by one has cost as much.
 */
export function impactsOf(word: WordLists, wanted: Bitmap, basis: ImpactBasis): ImpactList {
  const impacts = impactStore.whole.get(word.key);
  const drift = impacts ? impacts.meanLength / basis.meanLength : 0;
  if (impacts && drift >= 1 && drift < DRIFT ** 2) {
    impacts.uses++;
    return impacts;
  }
  const cost = word.unpackingCost(ALL_TYPES);
  if (cost === 0) return NO_IMPACTS;
  word.spent += word.probingCost(wanted);
  if (Math.min(word.spent, cost) > MANY_GROUPS && basis.deadline.check()) return NO_IMPACTS;
  if (word.spent < cost) {
    wordGroups.readPages(word, wanted, ALL_TYPES);
    return listImpacts(wanted.length, basis);
  }
  wordGroups.readAll(word, ALL_TYPES);
  const whole = listImpacts(wanted.length, basis);
  impactStore.whole.set(word.key, whole);
  return whole;
}

/** Whether a word that adds to no score is matched so often that its impacts would do that for less. */
export function repaysImpacts(word: WordLists): boolean {
  return impactStore.whole.has(word.key) || word.spent >= word.unpackingCost(ALL_TYPES);
}

/** Adds to `target` the pages of `within` where the word can be seen. */
export function markVisible({ start, end }: ImpactList, target: Bitmap, within: Bitmap): void {
  const rows = impactStore.stripes.values;
  for (let row = start; row < end; row += ROW) {
    const stripe = rows[row + STRIPE];
    target[stripe] |= within[stripe] & rows[row + VISIBLE];
  }
}

function listImpacts(stripes: number, basis: ImpactBasis): ImpactList {
  const meanLength = basis.meanLength * DRIFT;
  chainByPage(stripes);
  const start = impactStore.stripes.used;
  for (let stripe = 0; stripe < stripes; stripe++)
    if (marks[stripe] !== 0) addStripe(stripe, basis, meanLength);
  return { start, end: impactStore.stripes.used, meanLength, uses: 1 };
}

function chainByPage(stripes: number): void {
  const { pages, size: groups } = wordGroups;
  const pageHeads = (heads = grow(heads, stripes * 32));
  const groupLinks = (links = grow(links, groups));
  const pageMarks = (marks = grow(marks, stripes));
  for (let group = 0; group < groups; group++) {
    const page = pages[group];
    groupLinks[group] = pageHeads[page];
    pageHeads[page] = group + 1;
    pageMarks[page >> 5] |= 1 << page;
  }
}

/** Leaves the stripe's `heads` and `marks` zero. */
function addStripe(stripe: number, { model, lengths }: ImpactBasis, meanLength: number): void {
  const pageHeads = heads;
  const groupLinks = links;
  const { kinds, counts: hits } = wordGroups;
  const described = memory.kinds.values;
  const worths = memory.worths.values;
  const first = impactStore.impacts.take(32);
  const impacts = impactStore.impacts.values;
  let at = first;
  let visible = 0;
  let greatest = 0;
  for (let rest = marks[stripe] | 0; rest !== 0; rest &= rest - 1) {
    const page = (stripe << 5) + lowestBit(rest);
    counts.clear();
    counts.bodySaturation = model.bodySaturation(lengths[page] / meanLength);
    for (let group = pageHeads[page] - 1; group >= 0; group = groupLinks[group] - 1) {
      const kind = described[kinds[group]];
      counts.add(kind, hits[group], worths[kinds[group]], model);
      if (kindType(kind) !== HitType.id) visible |= 1 << page;
    }
    pageHeads[page] = 0;
    greatest = greaterImpact(greatest, (impacts[at++] = counts.impact(model) | 0));
  }
  impactStore.impacts.used = at;
  const row = impactStore.stripes.take(ROW);
  const rows = impactStore.stripes.values;
  rows[row + STRIPE] = stripe;
  rows[row + PAGES] = marks[stripe];
  rows[row + VISIBLE] = visible;
  rows[row + FIRST_IMPACT] = first;
  rows[row + GREATEST] = greatest;
  rows[row + LEADING] = leadingPages(marks[stripe], first, greatest, model);
  marks[stripe] = 0;
}

function leadingPages(pages: number, first: number, greatest: number, model: Model): number {
  const impacts = impactStore.impacts.values;
  const half = soloBound(greatest, model) / 2;
  let leading = 0;
  for (let rest = pages | 0, at = first; rest !== 0; rest &= rest - 1)
    if (soloBound(impacts[at++], model) > half) leading |= 1 << lowestBit(rest);
  return leading;
}
