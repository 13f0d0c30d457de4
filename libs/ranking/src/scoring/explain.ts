import type { ScorePart } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { ANY_IMPACT } from './impact.ts';
import { PageScorer } from './page-scorer.ts';
import { type Boost, Priors } from './priors.ts';

const SIGNALS = ['word', 'name', 'proximity'];

/** A page's score as its addends. */
export function explain(
  query: CompiledQuery,
  boosts: Boost[],
  segment: number,
  page: number,
): ScorePart[] {
  const parts: ScorePart[] = [];
  const impacts = new Int32Array(query.scored.length).fill(ANY_IMPACT);
  new PageScorer(query).score(segment, page, impacts, -Infinity, parts);
  return [
    ...SIGNALS.flatMap((name) => parts.filter(({ signal }) => signal === name)),
    ...Priors.of(query.corpus.segments[segment], query.model, boosts).explain(page),
  ];
}
