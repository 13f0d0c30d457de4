import { hitPosition, HitRuns, HitType, hitType, REGION_STARTS, SPAN_GAP } from '@cooper/barrels';
import type { PhraseNode } from './compiled-query.ts';

const reached = new HitRuns();
const following = new HitRuns();

/** Whether a page has the phrase, in its text or within one title, URL or link text. */
export function hasPhrase(
  { words, gaps, order, types }: PhraseNode,
  segment: number,
  page: number,
): boolean {
  const visible = types & ~(1 << HitType.id);
  words[order[0]].lists[segment].readHits(page, visible, reached);
  for (let step = 1; step < order.length && reached.count > 0; step++) {
    const place = order[step];
    const distance = place - order[step - 1];
    words[place].lists[segment].readHits(page, visible, following);
    advance(distance + gaps[place], gaps[place] > 0);
  }
  return reached.count > 0;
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
  following.hits = before;
  reached.hits = hits;
  reached.count = kept;
}
