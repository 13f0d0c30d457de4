import { hitPosition, HitRuns, HitType, hitType, REGION_STARTS, SPAN_GAP } from '@cooper/barrels';
import { VISIBLE_TYPES } from '../lists/word-kind.ts';
import { impactPlaces } from '../scoring/impact.ts';
import { TYPES_OF_PLACES } from '../scoring/model.ts';
import type { PhraseNode } from './compiled-query.ts';

const reached = new HitRuns();
const following = new HitRuns();

/**
 * Whether a page has the phrase, in its text or within one title, URL or link text. The `impacts` of the
 * query's words, where known, say which lists need not be searched.
 */
export function hasPhrase(
  { words, places, gaps, order, types }: PhraseNode,
  segment: number,
  page: number,
  impacts?: Int32Array,
): boolean {
  for (let step = 0; step < order.length; step++) {
    const place = order[step];
    const known = impacts !== undefined && places[place] >= 0;
    const present = known ? TYPES_OF_PLACES[impactPlaces(impacts[places[place]])] : types;
    const wanted = types & present & VISIBLE_TYPES;
    words[place].lists[segment].readHits(page, wanted, step === 0 ? reached : following);
    if (step > 0) advance(place - order[step - 1] + gaps[place], gaps[place] > 0);
    if (reached.count === 0) return false;
  }
  return true;
}

function fieldStart(hit: number): number {
  // Link texts share a region, and only the gaps between them tell them apart.
  return hitType(hit) >= HitType.anchor ? hitPosition(hit) - SPAN_GAP : REGION_STARTS[hitType(hit)];
}

/** Replaces `reached` by the hits of `following` that come at this distance after one of it or, if `open`, farther within the same field. */
function advance(least: number, open: boolean): void {
  const before = reached.hits;
  const { hits } = following;
  let kept = 0;
  for (let i = 0, j = 0; j < following.count; j++) {
    const position = hitPosition(hits[j]);
    const earliest = open ? fieldStart(hits[j]) : position - least;
    while (i < reached.count && hitPosition(before[i]) < earliest) i++;
    if (i === reached.count) break;
    if (hitPosition(before[i]) <= position - least) hits[kept++] = hits[j];
  }
  reached.hits = hits;
  reached.count = kept;
  following.hits = before;
}
