export { checkUrlDirectory } from './check.ts';
export type { UrlBatch } from './url-batch.ts';
export { UrlDirectory } from './url-directory.ts';
export { type Listing, readUrlList, UNKNOWN_DEPTH } from './url-list.ts';
