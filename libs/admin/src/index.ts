export { createAdminHandlers } from './handlers.ts';
export { describeOutcome } from './inspect.ts';
export { factsOf } from './facts.ts';
