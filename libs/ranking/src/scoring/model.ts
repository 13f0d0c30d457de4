import { ANCHOR_STRENGTHS, FIRST_SHORT_TYPE, HIT_TYPES, HitType } from '@cooper/barrels';
import type { Weights } from '../weights.ts';
import { COUNT_STEPS, IN_SHORT_LIST, NAME_STEPS, NEAR_STEPS } from './impact.ts';

/** Hits are counted by field. Several types of hit may share one. */
export const FIELDS = [
  'body',
  'strong',
  'chrome',
  'term',
  'heading',
  'mainHeading',
  'title',
  'url',
  'meta',
  'id',
  'anchor',
] as const;
export const BODY = 0;

/** Proximity and names are judged by zone, which is a group of fields. Chrome has none. */
export const ZONES = ['body', 'heading', 'title', 'id', 'anchor'] as const;
export const NO_ZONE = ZONES.length;
const zoneOfField = [0, 0, NO_ZONE, 1, 1, 1, 2, 2, 0, 3, 4];

export const PROXIMITY_BINS = 10;

export const FIELD_OF_TYPE = Int32Array.from({ length: HIT_TYPES }, (_, type) =>
  type === HitType.link ? BODY : Math.min(type, HitType.anchor) - Number(type > HitType.link),
);
export const ZONE_OF_TYPE = FIELD_OF_TYPE.map((field) => zoneOfField[field]);

const ANCHOR_ZONE = ZONES.indexOf('anchor');

/** What a hit of each type sets of an impact's places. Anchors have lists of their own. */
export const PLACES_OF_TYPE = ZONE_OF_TYPE.map(
  (zone, type) =>
    (zone === NO_ZONE ? 0 : 1 << zone) |
    (type >= FIRST_SHORT_TYPE && zone !== ANCHOR_ZONE ? IN_SHORT_LIST : 0),
);
/** For each of an impact's places, a mask of the types that the page may have. */
export const TYPES_OF_PLACES = Int32Array.from({ length: 2 * IN_SHORT_LIST }, (_, places) =>
  PLACES_OF_TYPE.reduce((types, own, type) => (own & ~places ? types : types | (1 << type)), 0),
);

/** For each mask of zones, the mask of their types. */
export const TYPES_OF_ZONES = Int32Array.from({ length: 1 << ZONES.length }, (_, zones) =>
  ZONE_OF_TYPE.reduce((types, zone, type) => types | (((zones >> zone) & 1) << type), 0),
);
/** Masks of the zones whose hits are read together, as they lie among one another. The cheapest come first. */
export const ZONE_GROUPS = Int32Array.from(
  [['id'], ['title'], ['anchor'], ['heading', 'body']] as const,
  (group) => group.reduce((zones, name) => zones | (1 << ZONES.indexOf(name)), 0),
);

const models = new WeakMap<Weights, Model>();

/** The weights as tables, for the scoring loops. */
export class Model {
  readonly weights: Weights;
  /** By type: what one hit counts for in its field. */
  readonly hitCounts: Float64Array;
  /** By type: what one hit counts for in proximity and names, at most 1. */
  readonly hitTrust: Float64Array;
  readonly fieldWeights: Float64Array;
  readonly saturations: Float64Array;
  /** By zone. */
  readonly nearWeights: Float64Array;
  readonly nameWeights: Float64Array;
  /** By mask of zones: the sum of those weights. */
  readonly nearCaps: Float64Array;
  readonly nameCaps: Float64Array;
  /** What a step of each part of an impact is worth. */
  readonly countStep: number;
  readonly nameStep: number;
  readonly nearStep: number;
  readonly binCounts: Float64Array;

  static of(weights: Weights): Model {
    let model = models.get(weights);
    if (!model) models.set(weights, (model = new Model(weights)));
    return model;
  }

  private constructor(w: Weights) {
    this.weights = w;
    this.hitCounts = new Float64Array(HIT_TYPES).fill(1);
    this.hitCounts[HitType.link] = w.linkHit;
    this.hitCounts.set(ANCHOR_STRENGTHS, HitType.anchor);
    this.hitTrust = this.hitCounts.map((count) => Math.min(1, count));
    this.fieldWeights = Float64Array.from(FIELDS, (field) => w[field]);
    this.saturations = Float64Array.from(FIELDS, (field) =>
      field === 'anchor' ? w.anchorSaturation : w.fieldSaturation,
    );
    this.nearWeights = Float64Array.of(
      w.nearBody,
      w.nearHeading,
      w.nearTitle,
      w.nearId,
      w.nearAnchor,
    );
    this.nameWeights = Float64Array.of(0, w.nameHeading, w.nameTitle, w.nameId, w.nameAnchor);
    this.nearCaps = sumsByMask(this.nearWeights);
    this.nameCaps = sumsByMask(this.nameWeights);
    this.countStep = stepOf(this.fieldWeights, COUNT_STEPS);
    this.nameStep = stepOf(this.nameWeights, NAME_STEPS);
    this.nearStep = stepOf(this.nearWeights, NEAR_STEPS);
    this.binCounts = Float64Array.from({ length: PROXIMITY_BINS }, (_, bin) =>
      bin === PROXIMITY_BINS - 1 ? 0 : w.nearDecay ** bin,
    );
  }

  /** The body count that earns half the weight, in a page of this length relative to the mean. */
  bodySaturation(relativeLength: number): number {
    const { bodySaturation, length } = this.weights;
    return bodySaturation * (1 - length + length * relativeLength);
  }

  rankFactor(rank: number): number {
    return rank / (rank + this.weights.rankSaturation);
  }
}

/** One step is spare, for rounding. */
function stepOf(weights: Float64Array, steps: number): number {
  return (weights.reduce((sum, weight) => sum + weight) || 1) / (steps - 1);
}

function sumsByMask(values: Float64Array): Float64Array {
  return Float64Array.from({ length: 1 << values.length }, (_, mask) =>
    values.reduce((sum, value, bit) => ((mask >> bit) & 1 ? sum + value : sum), 0),
  );
}
