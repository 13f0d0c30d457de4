export { limitListMemory } from './lists/memory.ts';
export { MAX_COMPLETIONS } from './lists/query-words.ts';
export type * from './query.ts';
export type { Boost } from './scoring/priors.ts';
export { compareHits, type Hit } from './scoring/top-hits.ts';
export { Index, type RankRequest, type RankResponse } from './search-index.ts';
export type { KnownWord, Vocabulary } from './vocabulary.ts';
export { DEFAULT_WEIGHTS, resolveWeights, type Weights } from './weights.ts';
