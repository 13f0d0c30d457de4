import { hitPosition, type HitRuns, hitSpan, hitType, LONG_SPAN, makeHit } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import type { QueryWord } from '../lists/query-words.ts';
import { type Model, ZONE_OF_TYPE, ZONES } from './model.ts';
import { trustOf } from './proximity.ts';
import { scorePart } from './score-part.ts';

/** By zone. */
const best = new Float64Array(ZONES.length);

/**
 * Scores in each zone the heading, title, id or link text that comes nearest to being the query: the
 * idf of the query's words in it, times the share of its own words that they are.
 */
export function nameScore(
  hits: HitRuns[],
  words: QueryWord[],
  model: Model,
  parts?: ScorePart[],
): number {
  for (let zone = 0; zone < best.length; zone++) best[zone] = 0;
  for (let word = 0; word < words.length; word++) findNames(word, hits, words, model);
  let score = 0;
  for (let zone = 0; zone < best.length; zone++) {
    if (best[zone] === 0) continue;
    score += model.nameWeights[zone] * best[zone];
    if (!parts) continue;
    const idf = words.reduce((sum, word) => sum + word.idf, 0);
    const details = { type: ZONES[zone], idf, count: 1 };
    parts.push(scorePart('name', idf * model.nameWeights[zone], best[zone] / idf, details));
  }
  return score;
}

/** Tries the spans in which this word comes before the query's others. */
function findNames(word: number, runs: HitRuns[], words: QueryWord[], model: Model): void {
  const { hits, count } = runs[word];
  for (let i = 0; i < count; i++) {
    const hit = hits[i];
    const zone = ZONE_OF_TYPE[hitType(hit)];
    const span = hitSpan(hit);
    if (span === LONG_SPAN || model.nameWeights[zone] === 0) continue;
    let idf = words[word].idf * trustOf(hit, model);
    let found = 1;
    for (let other = 0; other < words.length && span > 1; other++) {
      if (other === word || runs[other].count === 0) continue;
      const trust = trustInSpan(runs[other], hit, model);
      if (trust === 0) continue;
      idf += words[other].idf * trust;
      found++;
    }
    const value = found < span ? idf * (found / span) : idf;
    if (value > best[zone]) best[zone] = value;
  }
}

/** A later hit is taken to share a span where it has the same type and length, and is within reach. */
function trustInSpan(runs: HitRuns, first: number, model: Model): number {
  const start = hitPosition(first);
  const next = runs.firstFrom(makeHit(start + 1, 0, 1, 0));
  if (next === runs.count) return 0;
  const hit = runs.hits[next];
  const together =
    hitPosition(hit) - start < hitSpan(first) &&
    hitType(hit) === hitType(first) &&
    hitSpan(hit) === hitSpan(first);
  return together ? trustOf(hit, model) : 0;
}
