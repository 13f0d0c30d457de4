export { Fetcher } from './fetcher.ts';
export { abandoned, type Visit, visit } from './visit.ts';
