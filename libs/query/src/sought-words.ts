import { wantedTerms, wordsOf } from './expression.ts';
import { QueryError } from './limits.ts';
import { parseQuery } from './parse.ts';

/** The words that a person is looking for: not those excluded, nor filters. */
export function soughtWords(query: string): string[] {
  try {
    return wantedTerms(parseQuery(query).clauses)
      .flatMap(wordsOf)
      .map(({ word }) => word);
  } catch (error) {
    if (error instanceof QueryError) return [];
    throw error;
  }
}
