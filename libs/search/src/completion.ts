import { type ParsedQuery, wantedTerms, wordsOf } from '@cooper/query';
import type { Query } from '@cooper/ranking';
import { rewrite } from './rewrite.ts';
import { queryOf, type SearchScope } from './search-scope.ts';

/** How many of the commonest words with the prefix are considered. */
const CANDIDATES = 48;
const PAIR_COUNT_LIMIT = 20;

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

  let endings = vocabulary.complete(typed.word + tail, CANDIDATES).map(({ word }) => word);
  if (before) {
    const pairs = endings.map((word): Query => ({ kind: 'phrase', words: [before.word, word] }));
    const counts = await shards.count(pairs, PAIR_COUNT_LIMIT);
    endings = [...endings.keys()].sort((a, b) => counts[b] - counts[a]).map((i) => endings[i]);
  }

  const whole = { ...typed, end: text.length };
  const texts = endings.map((word) => rewrite(text, [{ typed: whole, text: word }]).trimStart());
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
