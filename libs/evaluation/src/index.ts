export {
  type Change,
  compare,
  type Comparison,
  type Evaluation,
  type QueryOutcome,
} from './evaluate.ts';
export { groupJudgments, type JudgedQuery, readJudgedQueries } from './judged-queries.ts';
export type { Measures } from './measures.ts';
export { TestBed } from './test-bed.ts';
export { readWeights } from './weights-file.ts';
