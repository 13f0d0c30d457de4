export { allOf, NOTHING } from './combine.ts';
export {
  type CompiledQuery,
  type CompileOptions,
  compileQuery,
  partialMatches,
} from './compile.ts';
export { type ParsedQuery, type TypedWord, wantedTerms, wordsOf } from './expression.ts';
export { compileFilters } from './filters.ts';
export { QueryError } from './limits.ts';
export { parseQuery } from './parse.ts';
export { Synonyms } from './synonyms.ts';
export { soughtWords } from './sought-words.ts';
