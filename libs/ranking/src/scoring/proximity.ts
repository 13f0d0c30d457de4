import { hitPosition, type HitRuns, hitType, lowestBit } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import { EXACT } from '../lists/word-kind.ts';
import type { Pair } from '../matching/compiled-query.ts';
import { type Model, PROXIMITY_BINS, ZONE_OF_TYPE, ZONES } from './model.ts';
import { scorePart } from './score-part.ts';

/** The greatest distance of each bin but the last, which is for words that are not even close. */
const BIN_ENDS = [1, 2, 3, 4, 6, 8, 11, 15, 24];
const FAR = BIN_ENDS[BIN_ENDS.length - 1] + 1;
const BIN_OF_DISTANCE = Uint8Array.from({ length: FAR }, (_, distance) =>
  BIN_ENDS.findIndex((end) => distance <= end),
);

/** By zone, then bin. */
const meetings = new Float64Array(ZONES.length * PROXIMITY_BINS);

/** What a hit counts for beside others: less in a link, a weak anchor or another form. */
export function trustOf(hit: number, model: Model): number {
  return model.hitTrust[hitType(hit)] * (hit & EXACT ? 1 : model.weights.otherForm);
}

export function proximityScore(
  first: HitRuns,
  second: HitRuns,
  { idf, text }: Pair,
  model: Model,
  parts?: ScorePart[],
): number {
  let score = 0;
  for (let zones = countMeetings(first, second, model); zones; zones &= zones - 1) {
    const zone = lowestBit(zones);
    const row = zone * PROXIMITY_BINS;
    let total = 0;
    for (let bin = 0; bin < PROXIMITY_BINS; bin++)
      total += meetings[row + bin] * model.binCounts[bin];
    const weight = idf * model.nearWeights[zone];
    const scale = total + model.weights.nearSaturation;
    score += (weight * total) / scale;
    for (let bin = 0; parts && bin < PROXIMITY_BINS; bin++) {
      const count = meetings[row + bin];
      if (count === 0) continue;
      const details = { term: text, type: ZONES[zone], bin: bin + 1, count, idf };
      parts.push(scorePart('proximity', weight, (count * model.binCounts[bin]) / scale, details));
    }
  }
  return score;
}

/**
 * Counts the places where two words meet. Only the nearest of a row of one word meets the other, and
 * the wrong order is one place farther. Returns a mask of the zones whose `meetings` it has set.
 */
function countMeetings(first: HitRuns, second: HitRuns, model: Model): number {
  const { hits: a, count: aCount } = first;
  const { hits: b, count: bCount } = second;
  let zones = 0;
  for (let i = 0, j = 0; i < aCount && j < bCount;) {
    let left = a[i];
    let right = b[j];
    const ordered = hitPosition(left) <= hitPosition(right);
    if (ordered) {
      while (++i < aCount && hitPosition(a[i]) <= hitPosition(right));
      left = a[i - 1];
    } else {
      right = left;
      while (++j < bCount && hitPosition(b[j]) < hitPosition(right));
      left = b[j - 1];
    }
    const apart = hitPosition(right) - hitPosition(left) + (ordered ? 0 : 1);
    if (apart >= FAR) continue;
    const zone = ZONE_OF_TYPE[hitType(left)];
    if (zone !== ZONE_OF_TYPE[hitType(right)]) continue;
    const row = zone * PROXIMITY_BINS;
    if (((zones >> zone) & 1) === 0)
      for (let bin = 0; bin < PROXIMITY_BINS; bin++) meetings[row + bin] = 0;
    zones |= 1 << zone;
    meetings[row + BIN_OF_DISTANCE[apart]] += Math.min(trustOf(left, model), trustOf(right, model));
  }
  return zones;
}
