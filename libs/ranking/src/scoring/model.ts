import { ANCHOR_STRENGTHS, HIT_TYPES, HitType, lowestBit } from '@cooper/barrels';
import type { Weights } from '../weights.ts';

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

/** For each mask of types, the mask of their fields. */
export const FIELDS_OF_TYPES = new Uint16Array(1 << HIT_TYPES);
for (let types = 1; types < FIELDS_OF_TYPES.length; types++) {
  FIELDS_OF_TYPES[types] =
    FIELDS_OF_TYPES[types & (types - 1)] | (1 << FIELD_OF_TYPE[lowestBit(types)]);
}

/** For each mask of fields, the mask of their zones. */
export const ZONES_OF_FIELDS = Uint8Array.from({ length: 1 << FIELDS.length }, (_, fields) =>
  zoneOfField.reduce(
    (zones, zone, field) =>
      zone !== NO_ZONE && (fields >> field) & 1 ? zones | (1 << zone) : zones,
    0,
  ),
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
  /** By mask of fields: the most that a word adds from them, with names and without proximity. */
  readonly fieldCaps: Float64Array;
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
    this.fieldCaps = sumsByMask(this.fieldWeights).map(
      (sum, fields) => sum + this.nameCaps[ZONES_OF_FIELDS[fields]],
    );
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

function sumsByMask(values: Float64Array): Float64Array {
  return Float64Array.from({ length: 1 << values.length }, (_, mask) =>
    values.reduce((sum, value, bit) => ((mask >> bit) & 1 ? sum + value : sum), 0),
  );
}
