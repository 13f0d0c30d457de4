import { HitRuns, HitType, lowestBit } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { ALL_TYPES, SHORT_TYPES } from '../matching/word-lists.ts';
import { Model, PROXIMITY_BINS, ZONES } from './model.ts';
import { findNames } from './names.ts';
import { countMeetings } from './proximity.ts';
import { scorePart } from './score-part.ts';

const NEAR_TYPES = ALL_TYPES & ~(1 << HitType.chrome);

const hits: HitRuns[] = [];
/** By word: the types of hit that `hits` holds for the page being scored. */
const held: number[] = [];
const meetings = new Float64Array(ZONES.length * PROXIMITY_BINS);
const names = new Float64Array(ZONES.length);

/** The part of a score that needs positions: proximity and names. */
export class HitScorer {
  /** By word: a mask of the zones where the page has it. The caller sets it before `score`. */
  readonly zones: number[];
  readonly #query: CompiledQuery;
  readonly #model: Model;
  readonly #idf: number;
  readonly #shares: number[];
  /** The weightiest first, so that a page that falls short is seen to early. */
  readonly #pairs: { first: number; second: number; idf: number }[];

  constructor(query: CompiledQuery) {
    const { scored, pairs } = query;
    this.#query = query;
    this.#model = Model.of(query.weights);
    this.#idf = scored.reduce((sum, { idf }) => sum + idf, 0);
    this.#shares = scored.map(({ idf }) => idf / this.#idf);
    this.zones = scored.map(() => (1 << ZONES.length) - 1);
    this.#pairs = pairs
      .map(([first, second]) => ({
        first,
        second,
        idf: Math.min(scored[first].idf, scored[second].idf),
      }))
      .sort((a, b) => b.idf - a.idf);
    while (hits.length < scored.length) hits.push(new HitRuns());
  }

  /** Gives -Infinity once the sum cannot reach `needed`. Lists what it adds up, where given `parts`. */
  score(segment: number, page: number, needed: number, parts?: ScorePart[]): number {
    const { zones } = this;
    const { scored } = this.#query;
    const { nearCaps, nameCaps } = this.#model;
    let toCome = 0;
    for (const { first, second, idf } of this.#pairs)
      toCome += idf * nearCaps[zones[first] & zones[second]];
    let named = false;
    for (let word = 0; word < scored.length; word++) {
      hits[word].clear();
      held[word] = 0;
      if (!scored[word].positional || nameCaps[zones[word]] === 0) continue;
      this.#read(word, SHORT_TYPES, segment, page);
      named = true;
    }
    let score = named ? this.#names(parts) : 0;
    for (const { first, second, idf } of this.#pairs) {
      const shared = zones[first] & zones[second];
      if (shared === 0) continue;
      if (score + toCome < needed) return -Infinity;
      toCome -= idf * nearCaps[shared];
      this.#read(first, NEAR_TYPES, segment, page);
      this.#read(second, NEAR_TYPES, segment, page);
      score += this.#proximity(first, second, idf, parts);
    }
    return score;
  }

  #read(word: number, types: number, segment: number, page: number): void {
    const missing = types & ~held[word];
    if (missing !== 0) this.#query.scored[word].lists[segment].addHits(page, missing, hits[word]);
    held[word] |= types;
  }

  #names(parts?: ScorePart[]): number {
    const model = this.#model;
    const idf = this.#idf;
    findNames(hits, this.#shares, model, names);
    let score = 0;
    for (let zone = 0; zone < ZONES.length; zone++) {
      if (names[zone] === 0) continue;
      const weight = idf * model.nameWeights[zone];
      score += weight * names[zone];
      parts?.push(scorePart('name', weight, names[zone], { type: ZONES[zone], idf, count: 1 }));
    }
    return score;
  }

  #proximity(first: number, second: number, idf: number, parts?: ScorePart[]): number {
    const model = this.#model;
    const { scored } = this.#query;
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
