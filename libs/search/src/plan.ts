import { isDeepStrictEqual } from 'node:util';
import {
  type CompiledQuery,
  compileQuery,
  type ParsedQuery,
  parseQuery,
  partialMatches,
} from '@cooper/query';
import type { Query } from '@cooper/ranking';
import type { SearchScope } from './search-scope.ts';
import type { Ranking } from './shard-set.ts';
import type { RankOptions } from './shard.ts';
import { suggestSpelling } from './spelling.ts';

/** From this many words on, a query is a question, and a page that has them all may be chance. */
const QUESTION_WORDS = 5;
/** A question is relaxed where its full matches would not fill a page. */
const QUESTION_RELAX_BELOW = 10;

/** The results of one query. Every result of a tier comes before those of the next. */
export interface Tier extends Ranking {
  query: Query;
  relaxed: boolean;
}

export interface Plan {
  tiers: Tier[];
  suggestion: string;
  corrected: boolean;
}

export interface PlanOptions extends RankOptions {
  relaxBelow: number;
  /** Whether to show nothing but full matches of the query as typed. */
  strict: boolean;
}

/**
 * Ranks a query and, where it finds little, what to show besides: identifiers by their parts, a
 * respelling, and partial matches. Most searches take the first step alone. No choice depends on
 * `limit`, so each page of one generation comes to the same plan.
 */
export async function planSearch(
  parsed: ParsedQuery,
  options: PlanOptions,
  scope: SearchScope,
): Promise<Plan> {
  const { shards } = scope;
  const { relaxBelow, strict, countSites } = options;
  const limit = Math.max(options.limit, relaxBelow, QUESTION_RELAX_BELOW);
  const rank = async (query: Query, relaxed: boolean, perSite = options.perSite): Promise<Tier> =>
    Object.assign(await shards.rank(query, { limit, perSite, countSites }), { query, relaxed });

  let compiled = compileQuery(parsed, scope.options);
  let first = await rank(compiled.full, false);
  if (shards.timedOut) return { tiers: [first], suggestion: '', corrected: false };
  const found = Math.min(first.hits.length, QUESTION_RELAX_BELOW);
  const relaxes = relaxBelow > 0 && !strict;
  const suggestion = await suggestSpelling(parsed, { found, relaxes }, scope);
  const plan = { suggestion: suggestion?.text ?? '', corrected: false };
  if (strict) return { ...plan, tiers: [first] };

  if (found === 0 && relaxes) {
    const byParts = compileQuery(parsed, { ...scope.options, byParts: true });
    if (!isDeepStrictEqual(byParts.full, compiled.full)) {
      compiled = byParts;
      first = await rank(compiled.full, true);
    }
  }
  // Unless a word is plainly misspelt, partial matches of what was typed are the safer answer.
  const mayCorrect =
    suggestion && (suggestion.confident || !relaxes || compiled.droppable.length < 2);
  if (mayCorrect && first.hits.length === 0) {
    compiled = compileQuery(parseQuery(suggestion.text), scope.options);
    first = await rank(compiled.full, false);
    plan.corrected = true;
  }

  const partial =
    relaxes && first.hits.length < fewFor(compiled, relaxBelow) && partialMatches(compiled);
  // Nearly every site has some partial match, and that earns it no place near the top.
  return { ...plan, tiers: partial ? [first, await rank(partial, true, 0)] : [first] };
}

function fewFor({ droppable }: CompiledQuery, relaxBelow: number): number {
  return droppable.length >= QUESTION_WORDS
    ? Math.max(relaxBelow, QUESTION_RELAX_BELOW)
    : relaxBelow;
}
