import { lowestBit } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery, Pair } from '../matching/compiled-query.ts';
import { impactPlaces } from './impact.ts';
import { type Model, TYPES_OF_PLACES, TYPES_OF_ZONES, ZONE_GROUPS, ZONES } from './model.ts';
import { bestName, nameBound } from './names.ts';
import { PageWord } from './page-word.ts';
import { proximityScore } from './proximity.ts';
import { namePart, wordParts } from './score-part.ts';

const words: PageWord[] = [];
/** By zone: the most that names add, for the zones in `#sharedNames`. */
const nameBounds = new Float64Array(ZONES.length);

/** Scores a query's words in one page at a time. */
export class PageScorer {
  readonly #query: CompiledQuery;
  readonly #model: Model;
  /** Masks of the zones where a short span has a word, and where two words have such spans. */
  #names = 0;
  #sharedNames = 0;

  constructor(query: CompiledQuery) {
    this.#query = query;
    this.#model = query.model;
    while (words.length < query.scored.length) words.push(new PageWord());
  }

  /**
   * Counts come first, and then positions zone by zone, for as long as the sum may reach `needed`.
   * Gives -Infinity once it cannot. Lists what it adds up, where given `parts`.
   */
  score(
    segment: number,
    page: number,
    impacts: Int32Array,
    needed: number,
    parts?: ScorePart[],
  ): number {
    const { scored, pairs } = this.#query;
    const model = this.#model;
    let score = this.#count(segment, page, impacts, parts);
    let toCome = 0;
    for (let rest = this.#names; rest !== 0; rest &= rest - 1) {
      const zone = lowestBit(rest);
      const most = nameBound(words, scored.length, zone);
      // With one word in a zone, its shortest span decides, and that is known without its hits.
      if ((this.#sharedNames >> zone) & 1)
        toCome += model.nameWeights[zone] * (nameBounds[zone] = most);
      else score += this.#nameScore(zone, most, parts);
    }
    let wanted = this.#sharedNames;
    for (let i = 0; i < pairs.length; i++) {
      wanted |= sharedZones(pairs[i]);
      toCome += nearBound(pairs[i], sharedZones(pairs[i]));
    }

    for (let group = 0; group < ZONE_GROUPS.length; group++) {
      const zones = ZONE_GROUPS[group];
      if ((wanted & zones) === 0) continue;
      if (this.#sharedNames & zones) {
        if (score + toCome < needed) return -Infinity;
        const zone = lowestBit(this.#sharedNames & zones);
        toCome -= model.nameWeights[zone] * nameBounds[zone];
        score += this.#nameScore(zone, bestName(words, scored.length, zone, model), parts);
      }
      for (let i = 0; i < pairs.length; i++) {
        const pair = pairs[i];
        if ((sharedZones(pair) & zones) === 0) continue;
        if (score + toCome < needed) return -Infinity;
        toCome -= nearBound(pair, sharedZones(pair) & zones);
        const first = words[pair.first].read(TYPES_OF_ZONES[zones]);
        const second = words[pair.second].read(TYPES_OF_ZONES[zones]);
        score += proximityScore(first, second, pair, model, parts);
      }
    }
    return score;
  }

  #count(segment: number, page: number, impacts: Int32Array, parts?: ScorePart[]): number {
    const { scored, corpus } = this.#query;
    const model = this.#model;
    const length = corpus.segments[segment].core.lengths[page];
    const saturation = model.bodySaturation(length / corpus.meanLength);
    let score = 0;
    this.#names = 0;
    this.#sharedNames = 0;
    for (let place = 0; place < scored.length; place++) {
      const word = words[place];
      const { counts } = word;
      if (impacts[place] === 0) {
        counts.clear();
        continue;
      }
      const { idf, lists, positional } = scored[place];
      word.idf = idf;
      word.open(lists[segment], page, TYPES_OF_PLACES[impactPlaces(impacts[place])], model);
      counts.bodySaturation = saturation;
      score += idf * counts.score(model);
      parts?.push(...wordParts(scored[place], counts, model));
      if (!positional) counts.clear();
      this.#sharedNames |= this.#names & counts.named;
      this.#names |= counts.named;
    }
    return score;
  }

  #nameScore(zone: number, name: number, parts?: ScorePart[]): number {
    parts?.push(namePart(this.#query.scored, zone, name, this.#model));
    return this.#model.nameWeights[zone] * name;
  }
}

const sharedZones = ({ first, second }: Pair): number =>
  words[first].counts.zones & words[second].counts.zones;

function nearBound({ first, second, idf }: Pair, zones: number): number {
  const a = words[first].counts.nears;
  const b = words[second].counts.nears;
  let bound = 0;
  for (let rest = zones; rest !== 0; rest &= rest - 1) {
    const zone = lowestBit(rest);
    bound += a[zone] < b[zone] ? a[zone] : b[zone];
  }
  return idf * bound;
}
