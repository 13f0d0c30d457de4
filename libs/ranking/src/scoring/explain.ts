import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { ANY_IMPACT } from './impact.ts';
import { PageScorer } from './page-scorer.ts';
import { type Boost, Priors } from './priors.ts';

/** A page's score as its addends. */
export function explain(
  query: CompiledQuery,
  boosts: Boost[],
  segment: number,
  page: number,
): ScorePart[] {
  const parts: ScorePart[] = [];
  const scorer = new PageScorer(query);
  scorer.impacts.fill(ANY_IMPACT);
  scorer.score(segment, page, Infinity, parts);
  return [
    ...parts.filter(({ signal }) => signal === 'word'),
    ...parts.filter(({ signal }) => signal !== 'word'),
    ...Priors.of(query.corpus.segments[segment], query.model, boosts).explain(page),
  ];
}
