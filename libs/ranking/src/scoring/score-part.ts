import type { ScorePart } from '@cooper/protos';
import type { QueryWord } from '../lists/query-words.ts';
import type { FieldCounts } from './counts.ts';
import { FIELDS, type Model, ZONES } from './model.ts';

export function scorePart(
  signal: string,
  weight: number,
  factor: number,
  details: Partial<ScorePart>,
): ScorePart {
  return {
    signal,
    term: '',
    type: '',
    bin: 0,
    count: 0,
    idf: 0,
    ...details,
    weight,
    factor,
    score: weight * factor,
  };
}

/** What a word scores in each field that has it. */
export function wordParts(
  { text, idf }: QueryWord,
  counts: FieldCounts,
  model: Model,
): ScorePart[] {
  return FIELDS.flatMap((type, field) => {
    if (((counts.fields >> field) & 1) === 0) return [];
    const factor = counts.factor(field, model);
    const details = { term: text, type, count: counts.counts[field], idf };
    return [scorePart('word', idf * model.fieldWeights[field], factor, details)];
  });
}

/** `name` is the value of the zone's best name. */
export function namePart(words: QueryWord[], zone: number, name: number, model: Model): ScorePart {
  const idf = words.reduce((sum, word) => sum + word.idf, 0);
  const details = { type: ZONES[zone], idf, count: 1 };
  return scorePart('name', idf * model.nameWeights[zone], name / idf, details);
}
