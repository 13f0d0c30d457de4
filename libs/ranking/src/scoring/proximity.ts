import { hitPosition, type HitRuns, hitType } from '@cooper/barrels';
import { EXACT } from '../matching/word-lists.ts';
import { type Model, NO_ZONE, PROXIMITY_BINS, ZONE_OF_TYPE } from './model.ts';

/** The greatest distance of each bin but the last, which is for words that are not even close. */
const BIN_ENDS = [1, 2, 3, 4, 6, 8, 11, 15, 24];
const FAR = PROXIMITY_BINS - 1;
const BIN_OF_DISTANCE = Uint8Array.from({ length: BIN_ENDS[FAR - 1] + 1 }, (_, distance) =>
  BIN_ENDS.findIndex((end) => distance <= end),
);

/** What a hit counts for beside others: less in a link, a weak anchor or another form. */
export function trustOf(hit: number, model: Model): number {
  return model.hitTrust[hitType(hit)] * (hit & EXACT ? 1 : model.weights.otherForm);
}

/**
 * Counts the places where two words meet, into `counts[zone * PROXIMITY_BINS + bin]`. Words in the
 * wrong order are one place farther apart. Returns a mask of the zones whose counts it has set.
 */
export function countMeetings(
  first: HitRuns,
  second: HitRuns,
  model: Model,
  counts: Float64Array,
): number {
  const a = first.hits;
  const b = second.hits;
  let zones = 0;
  for (let i = 0, j = 0; i < first.count && j < second.count;) {
    const distance = hitPosition(b[j]) - hitPosition(a[i]);
    const ordered = distance >= 0;
    const left = ordered ? a[i++] : b[j++];
    const right = ordered ? b[j] : a[i];
    const apart = ordered ? distance : 1 - distance;
    if (apart >= BIN_OF_DISTANCE.length) continue;
    // Only the nearest of a row of one word meets the other.
    if (
      ordered
        ? i < first.count && hitPosition(a[i]) <= hitPosition(right)
        : j < second.count && hitPosition(b[j]) < hitPosition(right)
    )
      continue;
    const zone = ZONE_OF_TYPE[hitType(left)];
    if (zone === NO_ZONE || zone !== ZONE_OF_TYPE[hitType(right)]) continue;
    const row = zone * PROXIMITY_BINS;
    if (((zones >> zone) & 1) === 0)
      for (let bin = 0; bin < PROXIMITY_BINS; bin++) counts[row + bin] = 0;
    zones |= 1 << zone;
    counts[row + BIN_OF_DISTANCE[apart]] += Math.min(trustOf(left, model), trustOf(right, model));
  }
  return zones;
}
