import { UserError } from '@cooper/config';

/** Every number that ranking uses. The index holds none of them, so they change with no rebuild. */
export const DEFAULT_WEIGHTS = {
  // What a word is worth in each field, at most, in units of its idf.
  body: 1,
  strong: 0.3,
  chrome: 0.02,
  term: 0.8,
  heading: 0.35,
  mainHeading: 0.2,
  title: 0.5,
  url: 0.2,
  meta: 0.1,
  id: 0.8,
  anchor: 1,

  // What one hit counts for, where a plain one of the typed word counts 1.
  linkHit: 0.4,
  otherForm: 0.6,
  identifierPart: 0.3,
  synonym: 0.7,
  completion: 0.7,
  /** How far a field's weight also shrinks where it lacks the word as typed. */
  typedForm: 0.65,

  // The count at which a field gives half its weight, and how far page length moves it for the body.
  bodySaturation: 2,
  fieldSaturation: 0.6,
  anchorSaturation: 1.5,
  length: 0.6,

  // What two neighbouring words of the query are worth together, in units of the lesser idf.
  nearBody: 0.65,
  nearHeading: 0.3,
  nearTitle: 0.5,
  nearId: 0.9,
  nearAnchor: 0.3,
  /** Each proximity bin counts this much of the one before. */
  nearDecay: 0.6,
  nearSaturation: 1,

  // What it is worth that a span says the query and nothing else, in units of the words' idf.
  nameHeading: 0.3,
  nameTitle: 0.3,
  nameId: 0.2,
  nameAnchor: 0.3,

  // PageRank adds rank × r / (r + rankSaturation), where the mean page has r = 1.
  rank: 1.2,
  rankSaturation: 1,
};

export type Weights = Readonly<typeof DEFAULT_WEIGHTS>;

const fractions = new Set([
  'length',
  'nearDecay',
  'typedForm',
  'otherForm',
  'identifierPart',
  'synonym',
  'completion',
]);

/** The defaults with some changed. Throws `UserError` for an unknown name or a value out of range. */
export function resolveWeights(overrides: Record<string, number> = {}): Weights {
  const names = Object.keys(DEFAULT_WEIGHTS);
  const weights: Record<string, number> = { ...DEFAULT_WEIGHTS };
  for (const [given, value] of Object.entries(overrides)) {
    const name = names.find((known) => known.toLowerCase() === given.trim().toLowerCase());
    if (!name)
      throw new UserError(
        `There is no ranking weight "${given}". The weights are: ${names.join(', ')}.`,
      );
    const least = name.endsWith('Saturation') ? 0.001 : 0;
    const most = fractions.has(name) ? 1 : 1000;
    if (!(value >= least && value <= most)) {
      throw new UserError(
        `The ranking weight "${name}" must be from ${least} to ${most}, not ${value}.`,
      );
    }
    weights[name] = value;
  }
  return weights as Weights;
}
