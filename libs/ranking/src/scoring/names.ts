// A name is a heading, title, id or link text that comes near to being the query. Its value is the idf
// of the query's words in it, times the share of its own words that they are.

import { hitPosition, type HitRuns, hitSpan, hitType, LONG_SPAN, makeHit } from '@cooper/barrels';
import { type Model, TYPES_OF_ZONES } from './model.ts';
import type { PageWord } from './page-word.ts';
import { trustOf } from './proximity.ts';

/** The words that have a short span in the zone being searched. */
const naming: PageWord[] = [];

/** The most that a zone's best name is worth, from the counts of the first `size` words. */
export function nameBound(words: PageWord[], size: number, zone: number): number {
  const count = findNaming(words, size, zone);
  let bound = 0;
  for (let i = 0; i < count; i++) {
    const share = count * naming[i].counts.names[zone];
    bound += naming[i].idf * (share < 1 ? share : 1);
  }
  return bound;
}

export function bestName(words: PageWord[], size: number, zone: number, model: Model): number {
  const count = findNaming(words, size, zone);
  let idfs = 0;
  for (let word = 0; word < count; word++) {
    naming[word].read(TYPES_OF_ZONES[1 << zone]);
    idfs += naming[word].idf;
  }
  let best = 0;
  for (let word = 0; word < count; word++) {
    const { hits, count: hitCount } = naming[word].runs;
    // Each hit is tried as the first of the query's words in its span.
    for (let i = 0; i < hitCount; i++) {
      const hit = hits[i];
      const span = hitSpan(hit);
      if (span === LONG_SPAN || idfs * count <= best * span) continue;
      let idf = naming[word].idf * trustOf(hit, model);
      let found = 1;
      for (let other = 0; other < count && span > 1; other++) {
        const trust = other === word ? 0 : trustInSpan(naming[other].runs, hit, model);
        if (trust === 0) continue;
        idf += naming[other].idf * trust;
        found++;
      }
      const value = found < span ? idf * (found / span) : idf;
      if (value > best) best = value;
    }
  }
  return best;
}

function findNaming(words: PageWord[], size: number, zone: number): number {
  let count = 0;
  for (let word = 0; word < size; word++)
    if ((words[word].counts.named >> zone) & 1) naming[count++] = words[word];
  return count;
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
