import {
  allOf,
  compileQuery,
  type ParsedQuery,
  type TypedWord,
  wantedTerms,
  wordsOf,
} from '@cooper/query';
import type { Query } from '@cooper/ranking';
import { type Respelling, respell } from './respellings.ts';
import { rewrite } from './rewrite.ts';
import { queryOf, type SearchScope } from './search-scope.ts';

const COUNT_LIMIT = 30;
/** What pages that have a respelling's words side by side are worth, against those that match it. */
const PAIR_WEIGHT = 2;
/** Replacing a word that pages do use takes this many times the results of the query as typed. */
const DOUBT_FACTOR = 10;

export interface Suggestion {
  text: string;
  /** It replaces words that are in no page and has full matches, so it may stand in for the query. */
  confident: boolean;
}

/** The phrases that a respelling's new words make with their neighbours. */
function pairsOf(words: TypedWord[], { changes }: Respelling): Query[] {
  const spelt = words.map(({ word }, i) => (changes.get(i) ?? word).split(' '));
  return spelt.slice(1).flatMap((next, i): Query[] => {
    const isNew = changes.has(i) || changes.has(i + 1);
    return isNew ? [{ kind: 'phrase', words: [...spelt[i], ...next] }] : [];
  });
}

/**
 * "Did you mean". `found` is how many results the query has as typed. What it returns has results
 * under the same filters: full matches or, where the search `relaxes`, at least partial ones.
 */
export async function suggestSpelling(
  parsed: ParsedQuery,
  { found, relaxes }: { found: number; relaxes: boolean },
  scope: SearchScope,
): Promise<Suggestion | undefined> {
  const { options, shards } = scope;
  const words = wantedTerms(parsed.clauses).flatMap(wordsOf);
  const { respellings, confident } = respell(parsed.text, words, found, scope);
  if (respellings.length === 0) return undefined;

  const texts = respellings.map(({ changes }) =>
    rewrite(
      parsed.text,
      [...changes].map(([i, text]) => ({ typed: words[i], text })),
    ),
  );
  const matches = await shards.count(
    texts.map((text) => queryOf(text, options)),
    COUNT_LIMIT,
  );
  const needed = confident ? Math.max(1, found) : Math.min(COUNT_LIMIT, found * DOUBT_FACTOR + 1);
  const matching = [...respellings.keys()].filter((i) => matches[i] >= needed);

  // No page has every word of a long question, however it is spelt. Then pairs alone decide.
  const { droppable, required } = compileQuery(parsed, options);
  const byPairs =
    matching.length === 0 && found === 0 && confident && relaxes && droppable.length > 1;
  const viable = byPairs ? [...respellings.keys()] : matching;
  if (viable.length === 1 && confident && !byPairs) return { text: texts[viable[0]], confident };

  const pairs = viable.map((i) => pairsOf(words, respellings[i]));
  const pairCounts = await shards.count(
    pairs.flat().map((pair) => allOf([pair, ...required])),
    COUNT_LIMIT,
  );
  let winner: { text: string; score: number } | undefined;
  for (const [place, i] of viable.entries()) {
    const counts = pairCounts.splice(0, pairs[place].length);
    const adjacency = counts.reduce((sum, count) => sum + Math.log1p(count), 0);
    if ((byPairs || !confident) && counts.length > 0 && adjacency === 0) continue;
    const score = respellings[i].prior + Math.log(matches[i] || 1) + PAIR_WEIGHT * adjacency;
    if (!winner || score > winner.score) winner = { text: texts[i], score };
  }
  return winner && { text: winner.text, confident: confident && !byPairs };
}
