export { Judgments, readJudgments } from './judgments.ts';
export { QueryLog } from './query-log.ts';
