import { NOTHING, type ParsedQuery, wantedTerms, wordsOf } from '@cooper/query';
import type { KnownWord, Query } from '@cooper/ranking';
import { rewrite } from './rewrite.ts';
import { queryOf, type SearchScope } from './search-scope.ts';

/** How many of the commonest words with the prefix are considered. */
const CANDIDATES = 48;
const PAIR_COUNT_LIMIT = 10;
/** A pair in a title counts as this many elsewhere. */
const TITLE_WEIGHT = 5;
/** Two words commoner than this are taken to meet, as reading their positions would stall typing. */
const MAX_PAGES_READ = 1000;

/** Puts first the words that pages put right after `before`, and otherwise keeps the order. */
async function orderAfter(
  before: string,
  endings: KnownWord[],
  { vocabulary, shards }: SearchScope,
): Promise<KnownWord[]> {
  const pages = vocabulary.frequency(before);
  const pairs = endings.map(({ word }) => ({ kind: 'phrase' as const, words: [before, word] }));
  const isCommon = endings.map(({ frequency }) => Math.min(pages, frequency) > MAX_PAGES_READ);
  const counted = await shards.count(
    pairs.map((pair, i) => (isCommon[i] ? NOTHING : pair)),
    PAIR_COUNT_LIMIT,
  );
  const anywhere = counted.map((count, i) => (isCommon[i] ? PAIR_COUNT_LIMIT : count));
  const inTitles = await shards.count(
    pairs.map((pair, i): Query => (anywhere[i] > 0 ? { ...pair, field: 'title' } : NOTHING)),
    PAIR_COUNT_LIMIT,
  );
  const evidence = (i: number): number => TITLE_WEIGHT * inTitles[i] + anywhere[i];
  return [...endings.keys()].sort((a, b) => evidence(b) - evidence(a)).map((i) => endings[i]);
}

/**
 * Whole queries that finish the last word and have results. Words that pages put right after the
 * one before come first, and then the commonest.
 */
export async function complete(
  { text, clauses }: ParsedQuery,
  limit: number,
  scope: SearchScope,
): Promise<string[]> {
  const { vocabulary, shards, options } = scope;
  const words = wantedTerms(clauses).flatMap(wordsOf);
  const [typed, before] = [words.at(-1), words.at(-2)];
  // A word that ends in `_` or `-` is unfinished too, and the tokenizer leaves those out.
  const tail = typed ? text.slice(typed.end) : '';
  if (!typed || !/^[-_]*$/.test(tail)) return [];

  let endings = vocabulary.complete(typed.word + tail, CANDIDATES);
  if (before) endings = await orderAfter(before.word, endings, scope);

  const whole = { ...typed, end: text.length };
  const texts = endings.map(({ word }) =>
    rewrite(text, [{ typed: whole, text: word }]).trimStart(),
  );
  const completions: string[] = [];
  while (completions.length < limit && texts.length > 0) {
    const batch = texts.splice(0, limit);
    const counts = await shards.count(
      batch.map((each) => queryOf(each, options)),
      1,
    );
    completions.push(...batch.filter((_, i) => counts[i] > 0));
  }
  return completions.slice(0, limit);
}
