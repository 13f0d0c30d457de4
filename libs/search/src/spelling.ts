import { type ParsedQuery, type TypedWord, wantedTerms, wordsOf } from '@cooper/query';
import type { Query } from '@cooper/ranking';
import { type Candidate, candidatesFor, isSpellable } from './spelling-candidates.ts';
import { rewrite } from './rewrite.ts';
import { queryOf, type SearchScope } from './search-scope.ts';

/** With more unknown words than this, the query is in another language or about something else. */
const MAX_UNKNOWN_WORDS = 4;
/** In a longer query, the lack of results is no sign that a known word is a slip. */
const MAX_DOUBTED_WORDS = 5;
/** Respellings that are tried against the index. */
const BEAM = 8;
const COUNT_LIMIT = 30;
/** What a respelling's pages are worth as evidence, and those where its words stand side by side. */
const MATCH_WEIGHT = 1;
const PAIR_WEIGHT = 2;
/** Replacing a word that pages do use takes this many times the results of the query as typed. */
const DOUBT_FACTOR = 10;

export interface Suggestion {
  text: string;
  /** True where it replaces words that are in no page, so that it may stand in for the query. */
  confident: boolean;
}

interface Respelling {
  /** By the position of the word among the query's. */
  changes: Map<number, string>;
  /** A log-likelihood, before the index is asked. */
  prior: number;
}

function best(respellings: Respelling[]): Respelling[] {
  return respellings.sort((a, b) => b.prior - a.prior).slice(0, BEAM);
}

function extend(base: Respelling, position: number, { text, likelihood }: Candidate): Respelling {
  return { changes: new Map(base.changes).set(position, text), prior: base.prior + likelihood };
}

const AS_TYPED: Respelling = { changes: new Map(), prior: 0 };

/** Replaces every unknown word. */
function respellUnknown(words: TypedWord[], positions: number[], scope: SearchScope): Respelling[] {
  let beam = [AS_TYPED];
  for (const position of positions) {
    const candidates = candidatesFor(words[position].word, 0, scope.vocabulary);
    // It may still be found by its stem.
    if (candidates.length === 0) continue;
    beam = best(beam.flatMap((base) => candidates.map((each) => extend(base, position, each))));
  }
  return beam.filter(({ changes }) => changes.size > 0);
}

/** Replaces any one word with a commoner one. */
function respellKnown(words: TypedWord[], positions: number[], scope: SearchScope): Respelling[] {
  const { vocabulary } = scope;
  return best(
    positions.flatMap((position) => {
      const { word } = words[position];
      const candidates = candidatesFor(word, vocabulary.frequency(word), vocabulary);
      return candidates.map((each) => extend(AS_TYPED, position, each));
    }),
  );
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
 * "Did you mean". `found` is how many results the query has as typed, and `few` whether that is so
 * few that even known words are in doubt. What it returns has results under the same filters.
 */
export async function suggestSpelling(
  { text, clauses }: ParsedQuery,
  { found, few }: { found: number; few: boolean },
  scope: SearchScope,
): Promise<Suggestion | undefined> {
  const { vocabulary, options, shards } = scope;
  const words = wantedTerms(clauses).flatMap(wordsOf);
  const isUnfinished = ({ word, end }: TypedWord): boolean =>
    options.prefix === true && end === text.length && vocabulary.complete(word, 1).length > 0;
  const hasSynonyms = ({ word }: TypedWord): boolean =>
    (options.synonyms?.of([word]).length ?? 0) > 0;
  const spellable = [...words.keys()].filter(
    (i) => isSpellable(words[i].word) && !isUnfinished(words[i]) && !hasSynonyms(words[i]),
  );
  const unknown = spellable.filter((i) => vocabulary.frequency(words[i].word) === 0);
  const confident = unknown.length > 0;
  if (confident ? unknown.length > MAX_UNKNOWN_WORDS : !few || words.length > MAX_DOUBTED_WORDS)
    return undefined;

  const respellings = confident
    ? respellUnknown(words, unknown, scope)
    : respellKnown(words, spellable, scope);
  const texts = respellings.map(({ changes }) =>
    rewrite(
      text,
      [...changes].map(([i, word]) => ({ typed: words[i], text: word })),
    ),
  );
  const needed = confident ? Math.max(1, found) : Math.min(COUNT_LIMIT, found * DOUBT_FACTOR + 1);
  const matches = await shards.count(
    texts.map((each) => queryOf(each, options)),
    COUNT_LIMIT,
  );
  const viable = [...respellings.keys()].filter((i) => matches[i] >= Math.min(needed, COUNT_LIMIT));

  const pairs = viable.map((i) => pairsOf(words, respellings[i]));
  const pairCounts = await shards.count(pairs.flat(), COUNT_LIMIT);
  let winner: { text: string; score: number } | undefined;
  for (const [place, i] of viable.entries()) {
    const counts = pairCounts.splice(0, pairs[place].length);
    const adjacency = counts.reduce((sum, count) => sum + Math.log1p(count), 0);
    if (!confident && counts.length > 0 && adjacency === 0) continue;
    const score =
      respellings[i].prior + MATCH_WEIGHT * Math.log(matches[i]) + PAIR_WEIGHT * adjacency;
    if (!winner || score > winner.score) winner = { text: texts[i], score };
  }
  return winner && { text: winner.text, confident };
}
