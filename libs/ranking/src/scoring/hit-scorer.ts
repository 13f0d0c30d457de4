import { FULL_TYPES_MASK, HitRuns, HitType } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { ALL_TYPES } from '../matching/word-lists.ts';
import { lowestBit, Model, PROXIMITY_BINS, ZONES } from './model.ts';
import { findNames } from './names.ts';
import { countMeetings } from './proximity.ts';
import { scorePart } from './score-part.ts';

const hits: HitRuns[] = [];
const meetings = new Float64Array(ZONES.length * PROXIMITY_BINS);
const names = new Float64Array(ZONES.length);

/** The part of a score that needs positions: proximity and names. */
export class HitScorer {
  readonly #query: CompiledQuery;
  readonly #model: Model;
  readonly #idf: number;
  readonly #shares: Float64Array;
  readonly #types: number;

  constructor(query: CompiledQuery) {
    const { scored, pairs } = query;
    this.#query = query;
    this.#model = Model.of(query.weights);
    this.#idf = scored.reduce((sum, { idf }) => sum + idf, 0);
    this.#shares = new Float64Array(scored.map(({ idf }) => idf / this.#idf));
    this.#types = ALL_TYPES & ~(pairs.length > 0 ? 1 << HitType.chrome : FULL_TYPES_MASK);
    while (hits.length < scored.length) hits.push(new HitRuns());
  }

  /** Also lists what it adds up, where given `parts`. */
  score(segment: number, page: number, parts?: ScorePart[]): number {
    const { scored, pairs } = this.#query;
    for (let i = 0; i < scored.length; i++) {
      if (scored[i].positional) scored[i].lists[segment].readHits(page, this.#types, hits[i]);
      else hits[i].clear();
    }
    let score = this.#names(parts);
    for (const [first, second] of pairs) score += this.#proximity(first, second, parts);
    return score;
  }

  #names(parts?: ScorePart[]): number {
    const model = this.#model;
    const idf = this.#idf;
    findNames(hits, this.#shares, this.#shares.length, model, names);
    let score = 0;
    for (let zone = 0; zone < ZONES.length; zone++) {
      if (names[zone] === 0) continue;
      const weight = idf * model.nameWeights[zone];
      score += weight * names[zone];
      parts?.push(scorePart('name', weight, names[zone], { type: ZONES[zone], idf, count: 1 }));
    }
    return score;
  }

  #proximity(first: number, second: number, parts?: ScorePart[]): number {
    const model = this.#model;
    const { scored } = this.#query;
    const idf = Math.min(scored[first].idf, scored[second].idf);
    let score = 0;
    for (
      let zones = countMeetings(hits[first], hits[second], model, meetings);
      zones !== 0;
      zones &= zones - 1
    ) {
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
        const term = `${scored[first].text} ${scored[second].text}`;
        const factor = (count * model.binCounts[bin]) / scale;
        parts.push(
          scorePart('proximity', weight, factor, {
            term,
            type: ZONES[zone],
            bin: bin + 1,
            count,
            idf,
          }),
        );
      }
    }
    return score;
  }
}
