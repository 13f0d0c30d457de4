export { createAdminHandlers } from './handlers.ts';
export { describeOutcome } from './inspect.ts';
