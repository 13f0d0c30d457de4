export { Admission } from './admission.ts';
export { IndexPool, layoutOf } from './index-pool.ts';
export { type Outcome, outcomeOf } from './outcome.ts';
export { type SearchCall, Searcher } from './searcher.ts';
export { answerQuestions } from './threads/answer-questions.ts';
export type { Method } from './threads/messages.ts';
export { SearchThreads } from './threads/search-threads.ts';
