export { Fetcher } from './fetcher.ts';
export { type Visit, visit } from './visit.ts';
