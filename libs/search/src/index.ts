export { Admission } from './admission.ts';
export { IndexPool } from './index-pool.ts';
export { Searcher } from './searcher.ts';
export type { Shard } from './shard.ts';
