// A documents file. Pages are known by their ordinal in it.
//
//   a section for each of the columns below: the fixed-width document index. See packed-column.ts
//   each page's URL and title: see docinfo.ts
//   section tables   JSON: see `Tables`
//   section text     each page's text: see text/page-layout.ts, and text/dictionary.ts for its symbols.
//                    A forward block's is simpler: see text-encoder.ts and piece-list.ts

import type { PageType } from '@cooper/extract/page';
import type { Format } from '@cooper/storage';

export const DOCUMENTS_FORMAT: Format = { magic: 'documents', version: 1 };

export const COLUMNS = {
  docId: Uint32Array,
  version: Float64Array,
  /** A place in `Tables.repositoryFiles`. */
  repositoryFile: Uint32Array,
  repositoryOffset: Float64Array,
  checksum: Uint32Array,
  words: Uint32Array,
  /** How many of them, at the start and at the end, are in lines that the site repeats. */
  repeatedHead: Uint32Array,
  repeatedTail: Uint32Array,
  date: Float64Array,
  /** A place in `Tables.languages`. */
  language: Uint32Array,
  /** A place in `Tables.origins`. */
  origin: Uint32Array,
  /** A place in `PAGE_TYPES`, plus the flags below. */
  status: Uint8Array,
  textStart: Float64Array,
  textBytes: Uint32Array,
  /** The page's place in URL order. */
  urlRank: Uint32Array,
  /** The page at each place in URL order. */
  byUrl: Uint32Array,
};
export type ColumnName = keyof typeof COLUMNS;
export type Column<N extends ColumnName> = InstanceType<(typeof COLUMNS)[N]>;

export const PAGE_TYPES: PageType[] = ['html', 'pdf', 'md', 'txt'];
export const TYPE_MASK = 15;
export const IMPORTED = 16;
export const NOARCHIVE = 32;

export interface Tables {
  count: number;
  /** Words of content in all pages. */
  words: number;
  repositoryFiles: string[];
  languages: string[];
  origins: string[];
  /** The number of pages in each hash bucket. A segment keeps its pages in bucket order. */
  buckets: number[];
}

/** Shards own runs of buckets, so this is the most shards there can be. */
export const BUCKETS = 256;

/** Each doubling of docIDs is cut into 2⁵ runs, of at most 2¹⁰ docIDs. So a small index has many runs too. */
const RUN_COUNT_BITS = 5;
const MOST_RUN_BITS = 10;

/**
 * A run of docIDs shares a bucket. Pages that were found together are alike, and side by side they
 * pack smaller and are skipped together.
 */
export function bucketOf(docId: number): number {
  const runBits = Math.min(MOST_RUN_BITS, Math.max(0, 31 - Math.clz32(docId) - RUN_COUNT_BITS));
  return Math.imul((docId >>> runBits) + (runBits << RUN_COUNT_BITS), 0x9e3779b1) >>> 24;
}

/** Which record of the repository a page is. */
export interface DocumentRecord {
  docId: number;
  version: number;
  url: string;
  /** Empty for a page that was never fetched. */
  repositoryFile: string;
  repositoryOffset: number;
  checksum: number;
  imported: boolean;
}

export interface DocumentDescription extends DocumentRecord {
  title: string;
  type: PageType;
  language: string;
  date: number;
  words: number;
  noarchive: boolean;
}
