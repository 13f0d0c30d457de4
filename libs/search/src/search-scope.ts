import { type CompileOptions, compileQuery, parseQuery, QueryError, NOTHING } from '@cooper/query';
import type { Query, Vocabulary } from '@cooper/ranking';
import type { ShardSet } from './shard-set.ts';

/** What one search works with: one generation of the index, and how its text is to be read. */
export interface SearchScope {
  shards: ShardSet;
  /** Of all shards together. */
  vocabulary: Vocabulary;
  options: CompileOptions;
}

/** What a rewritten query would find if it were typed. Past a limit, that is nothing. */
export function queryOf(text: string, options: CompileOptions): Query {
  try {
    return compileQuery(parseQuery(text), options).full;
  } catch (error) {
    if (error instanceof QueryError) return NOTHING;
    throw error;
  }
}
