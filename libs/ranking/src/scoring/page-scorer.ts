import { HitRuns, HitType } from '@cooper/barrels';
import type { ScorePart } from '@cooper/protos';
import { grow } from '@cooper/storage';
import { PageGroups } from '../lists/page-groups.ts';
import { ALL_TYPES, SHORT_TYPES } from '../lists/word-kind.ts';
import type { CompiledQuery, Pair } from '../matching/compiled-query.ts';
import { FieldCounts } from './counts.ts';
import { impactCounts, impactName, impactNear, impactPlaces, impactZones } from './impact.ts';
import { type Model, TYPES_OF_PLACES } from './model.ts';
import { nameScore } from './names.ts';
import { proximityScore } from './proximity.ts';
import { wordParts } from './score-part.ts';

const NEAR_TYPES = ALL_TYPES & ~(1 << HitType.chrome);
const NOT_FOUND = -1;

// By word, for the page being scored.
const groups: PageGroups[] = [];
const hits: HitRuns[] = [];
/** The types of hit that `hits` holds, or `NOT_FOUND` until `groups` is filled. */
let held = new Int32Array(16);
let sharedImpacts = new Int32Array(16);
const counts = new FieldCounts();

/** Bounds and scores a query's words in one page at a time. Only the latest one may be used. */
export class PageScorer {
  /** By word: its impact in the page. The caller sets them. */
  readonly impacts: Int32Array;
  readonly #query: CompiledQuery;
  readonly #model: Model;
  #segment = 0;
  #page = 0;

  constructor(query: CompiledQuery) {
    const { length } = query.scored;
    this.#query = query;
    this.#model = query.model;
    this.impacts = sharedImpacts = grow(sharedImpacts, length);
    held = grow(held, length);
    while (hits.length < length) {
      hits.push(new HitRuns());
      groups.push(new PageGroups());
    }
  }

  /** The most that a page with these impacts can score. */
  bound(): number {
    const { scored, pairs } = this.#query;
    let bound = this.#nameBound();
    for (let word = 0; word < scored.length; word++)
      bound += scored[word].idf * impactCounts(this.impacts[word]) * this.#model.countStep;
    for (let pair = 0; pair < pairs.length; pair++) bound += this.#nearBound(pairs[pair]);
    return bound;
  }

  /**
   * Reads what is least certain first, and gives -Infinity once the page has fallen more than `margin`
   * short of its bound. Lists what it adds up, where given `parts`.
   */
  score(segment: number, page: number, margin: number, parts?: ScorePart[]): number {
    const { scored, pairs } = this.#query;
    const model = this.#model;
    this.#segment = segment;
    this.#page = page;
    for (let word = 0; word < scored.length; word++) {
      hits[word].clear();
      held[word] = NOT_FOUND;
    }
    let score = 0;
    let bound = this.#nameBound();
    if (bound > 0) {
      for (let word = 0; word < scored.length; word++)
        if (scored[word].positional && impactName(this.impacts[word]) > 0)
          this.#read(word, SHORT_TYPES);
      score += nameScore(hits, scored, model, parts);
    }
    for (let i = 0; i < pairs.length && bound - score <= margin; i++) {
      const pair = pairs[i];
      const most = this.#nearBound(pair);
      if (most === 0) continue;
      bound += most;
      this.#read(pair.first, NEAR_TYPES);
      this.#read(pair.second, NEAR_TYPES);
      score += proximityScore(hits, scored, pair, model, parts);
    }
    return bound - score > margin ? -Infinity : score + this.#countScore(parts);
  }

  #nameBound(): number {
    const { scored } = this.#query;
    const { impacts } = this;
    const { nameStep, nameCaps } = this.#model;
    let named = 0;
    for (let word = 0; word < scored.length; word++) if (impactName(impacts[word]) > 0) named++;
    let bound = 0;
    for (let word = 0; word < scored.length && named > 0; word++) {
      const most = named * impactName(impacts[word]) * nameStep;
      const cap = nameCaps[impactZones(impacts[word])];
      bound += scored[word].idf * (most < cap ? most : cap);
    }
    return bound;
  }

  #nearBound({ first, second, idf }: Pair): number {
    const a = this.impacts[first];
    const b = this.impacts[second];
    const most = Math.min(impactNear(a), impactNear(b)) * this.#model.nearStep;
    const cap = this.#model.nearCaps[impactZones(a & b)];
    return idf * (most < cap ? most : cap);
  }

  #countScore(parts?: ScorePart[]): number {
    const { scored, corpus } = this.#query;
    const model = this.#model;
    const length = corpus.segments[this.#segment].core.lengths[this.#page];
    const saturation = model.bodySaturation(length / corpus.meanLength);
    let score = 0;
    for (let word = 0; word < scored.length; word++) {
      if (this.impacts[word] === 0) continue;
      counts.gather(this.#groupsOf(word), model);
      score += scored[word].idf * counts.score(saturation, model);
      parts?.push(...wordParts(scored[word], counts, saturation, model));
    }
    return score;
  }

  #groupsOf(word: number): PageGroups {
    if (held[word] === NOT_FOUND) {
      const types = TYPES_OF_PLACES[impactPlaces(this.impacts[word])];
      groups[word].find(this.#query.scored[word].lists[this.#segment], this.#page, types);
      held[word] = 0;
    }
    return groups[word];
  }

  #read(word: number, types: number): void {
    const found = this.#groupsOf(word);
    const missing = types & ~held[word];
    if (missing !== 0) found.addHits(missing, hits[word]);
    held[word] |= types;
  }
}
