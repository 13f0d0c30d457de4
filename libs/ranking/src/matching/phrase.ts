import { hitPosition, HitRuns, HitType } from '@cooper/barrels';
import type { PhraseNode } from './compiled-query.ts';

/** A star in a phrase stands for one word or more, up to this many. */
export const MAX_STAR_WORDS = 8;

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
    advance(distance + gaps[place], distance + gaps[place] * MAX_STAR_WORDS);
  }
  return reached.count > 0;
}

/** Replaces `reached` by the hits of `following` that come between these distances after one of it. */
function advance(least: number, most: number): void {
  const before = reached.hits;
  const { hits } = following;
  let kept = 0;
  for (let i = 0, j = 0; j < following.count; j++) {
    const position = hitPosition(hits[j]);
    while (i < reached.count && hitPosition(before[i]) < position - most) i++;
    if (i === reached.count) break;
    if (hitPosition(before[i]) <= position - least) hits[kept++] = hits[j];
  }
  following.hits = before;
  reached.hits = hits;
  reached.count = kept;
}
