import { kindSpan, kindTerm, kindType, LONG_SPAN, lowestBit } from '@cooper/barrels';
import { memory } from '../lists/memory.ts';
import type { PageGroups } from '../lists/page-groups.ts';
import { EXACT } from '../lists/word-kind.ts';
import { makeImpact } from './impact.ts';
import {
  BODY,
  FIELD_OF_TYPE,
  FIELDS,
  type Model,
  NO_ZONE,
  PLACES_OF_TYPE,
  ZONE_OF_TYPE,
  ZONES,
} from './model.ts';

/** One word's hits in one page, counted by field. */
export class FieldCounts {
  /** The body count that earns half the weight in this page. The caller sets it. */
  bodySaturation = 0.5;
  /** A mask of the fields that have a count. */
  fields = 0;
  /** By field. */
  readonly counts = new Float64Array(FIELDS.length);
  /** The weight of the best form of the word in each field. */
  readonly #forms = new Float64Array(FIELDS.length);
  /** Masks of the zones that have a hit, and of those where one may be in a name. */
  zones = 0;
  named = 0;
  /** By zone: the best of its hits' trust over their span, and after `gather`, the most that a pair adds. */
  readonly names = new Float64Array(ZONES.length);
  readonly nears = new Float64Array(ZONES.length);
  /** By zone: the trust of all its hits. */
  readonly #trusts = new Float64Array(ZONES.length);
  #places = 0;

  clear(): void {
    this.fields = 0;
    this.zones = 0;
    this.named = 0;
    this.#places = 0;
  }

  /** Adds a group of hits, of a kind as its word sees it. */
  add(kind: number, hits: number, worth: number, model: Model): void {
    const type = kindType(kind);
    const zone = ZONE_OF_TYPE[type];
    if (zone !== NO_ZONE) this.#addToZone(zone, kind, hits, model);

    const count = hits * model.hitCounts[type] * worth;
    if (count === 0) return;
    const field = FIELD_OF_TYPE[type];
    const seen = (this.fields >> field) & 1;
    this.fields |= 1 << field;
    this.counts[field] = seen ? this.counts[field] + count : count;
    if (!seen || worth > this.#forms[field]) this.#forms[field] = worth;
  }

  /** Counts these groups alone. */
  gather({ size, kinds, counts }: PageGroups, model: Model): void {
    const described = memory.kinds.values;
    const worths = memory.worths.values;
    this.clear();
    for (let group = 0; group < size; group++)
      this.add(described[kinds[group]], counts[group], worths[kinds[group]], model);
    for (let rest = this.zones; rest !== 0; rest &= rest - 1)
      this.nears[lowestBit(rest)] = this.#mostNear(lowestBit(rest), model);
  }

  /** What a field's count is worth, from 0 to 1. The first hits matter, and later ones less and less. */
  factor(field: number, model: Model): number {
    const count = this.counts[field];
    const form = 1 - model.weights.typedForm * (1 - this.#forms[field]);
    return (
      form * (count / (count + (field === BODY ? this.bodySaturation : model.saturations[field])))
    );
  }

  /** The word's score in the page, in units of its idf. */
  score(model: Model): number {
    let score = 0;
    for (let rest = this.fields; rest !== 0; rest &= rest - 1) {
      const field = lowestBit(rest);
      score += model.fieldWeights[field] * this.factor(field, model);
    }
    return score;
  }

  impact(model: Model): number {
    let name = 0;
    let near = 0;
    for (let rest = this.zones; rest !== 0; rest &= rest - 1)
      near += this.#mostNear(lowestBit(rest), model);
    for (let rest = this.named; rest !== 0; rest &= rest - 1)
      name += model.nameWeights[lowestBit(rest)] * this.names[lowestBit(rest)];
    return makeImpact(
      Math.ceil(this.score(model) / model.countStep),
      Math.ceil(name / model.nameStep),
      Math.ceil(near / model.nearStep),
      this.#places,
    );
  }

  #addToZone(zone: number, kind: number, hits: number, model: Model): void {
    const type = kindType(kind);
    const trust = model.hitTrust[type] * (kindTerm(kind) === EXACT ? 1 : model.weights.otherForm);
    const bit = 1 << zone;
    this.#trusts[zone] = this.zones & bit ? this.#trusts[zone] + trust * hits : trust * hits;
    this.zones |= bit;
    this.#places |= PLACES_OF_TYPE[type];
    if (model.nameWeights[zone] === 0 || kindSpan(kind) === LONG_SPAN) return;
    const name = trust / kindSpan(kind);
    if (!(this.named & bit) || name > this.names[zone]) this.names[zone] = name;
    this.named |= bit;
  }

  #mostNear(zone: number, { weights, nearWeights }: Model): number {
    // A hit can meet the other word on both of its sides, and one of them is the wrong order.
    const meetings = this.#trusts[zone] * (1 + weights.nearDecay);
    return (nearWeights[zone] * meetings) / (meetings + weights.nearSaturation);
  }
}
