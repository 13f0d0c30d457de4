export type { StoredCopy } from './job.ts';
export { type StoredPage, StoredPages } from './stored-pages.ts';
