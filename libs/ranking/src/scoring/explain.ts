import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { ALL_TYPES } from '../matching/word-lists.ts';
import { FieldCounts } from './counts.ts';
import { HitScorer } from './hit-scorer.ts';
import { FIELDS, Model } from './model.ts';
import { type Boost, Priors } from './priors.ts';
import { scorePart } from './score-part.ts';

const counts = new FieldCounts();

/** A page's score as its addends. */
export function explain(
  query: CompiledQuery,
  boosts: Boost[],
  segment: number,
  page: number,
): ScorePart[] {
  const { corpus } = query;
  const view = corpus.segments[segment];
  const model = Model.of(query.weights);
  const saturation = model.bodySaturation(view.documents.column('words')[page] / corpus.meanLength);
  const parts: ScorePart[] = [];
  for (const { text, idf, lists } of query.scored) {
    counts.gather(lists[segment], ALL_TYPES, Int32Array.of(page), 1, model);
    FIELDS.forEach((type, field) => {
      if (((counts.fields[0] >> field) & 1) === 0) return;
      const count = counts.count(0, field);
      const factor = counts.factor(0, field, saturation, model);
      parts.push(
        scorePart('word', idf * model.fieldWeights[field], factor, {
          term: text,
          type,
          count,
          idf,
        }),
      );
    });
  }
  new HitScorer(query).score(segment, page, -Infinity, parts);
  return [...parts, ...Priors.of(view, model, boosts).explain(page)];
}
