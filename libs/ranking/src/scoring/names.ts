import { hitPosition, type HitRuns, hitSpan, hitType, LONG_SPAN, makeHit } from '@cooper/barrels';
import { lowerBound } from '../matching/word-lists.ts';
import { type Model, ZONE_OF_TYPE } from './model.ts';
import { trustOf } from './proximity.ts';

/**
 * Finds in each zone the heading, title, id or link text that comes nearest to being the query. Its
 * value is the share of the query's idf that it has, times the share of its own words that are the
 * query's. `shares` gives each word's share of idf, and `best` takes the values by zone.
 */
export function findNames(
  words: HitRuns[],
  shares: number[],
  model: Model,
  best: Float64Array,
): void {
  const count = shares.length;
  for (let zone = 0; zone < best.length; zone++) best[zone] = 0;
  for (let word = 0; word < count; word++) {
    const { hits } = words[word];
    for (let i = 0; i < words[word].count; i++) {
      const hit = hits[i];
      const zone = ZONE_OF_TYPE[hitType(hit)];
      const span = hitSpan(hit);
      if (span === LONG_SPAN || !(model.nameWeights[zone] > 0) || count / span <= best[zone])
        continue;
      let share = shares[word] * trustOf(hit, model);
      let found = 1;
      for (let other = 0; other < count && span > 1; other++) {
        const trust = other === word ? 0 : trustInSpan(words[other], hit, model);
        if (trust === 0) continue;
        share += shares[other] * trust;
        found++;
      }
      best[zone] = Math.max(best[zone], share * Math.min(1, found / span));
    }
  }
}

/** A later hit is taken to share a span where it has the same type and length, and is within reach. */
function trustInSpan({ hits, count }: HitRuns, first: number, model: Model): number {
  const start = hitPosition(first);
  const low = lowerBound(hits, 0, count, makeHit(start + 1, 0, 1, 0));
  if (low === count) return 0;
  const hit = hits[low];
  const together =
    hitPosition(hit) - start < hitSpan(first) &&
    hitType(hit) === hitType(first) &&
    hitSpan(hit) === hitSpan(first);
  return together ? trustOf(hit, model) : 0;
}
