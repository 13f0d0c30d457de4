import type { SearchResult, SiteCount } from '@cooper/protos';
import type { Hit, Query } from '@cooper/ranking';

export interface RankOptions {
  /** The most hits in each list of the ranking. */
  limit: number;
  /** How many leaders a site may have. Zero asks for none. */
  perSite: number;
  countSites: boolean;
}

export interface ShardRanking {
  /** The best matches. */
  hits: Hit[];
  /** The best matches when each site is cut to `perSite`. Copies on two sites both stay. */
  leaders: Hit[];
  total: number;
  totalExact: boolean;
  partial: boolean;
  sites: SiteCount[];
}

/** One share of one generation of the index, here or on another searcher, for one search. */
export interface Shard {
  rank(query: Query, options: RankOptions): ShardRanking | Promise<ShardRanking>;
  describe(query: Query, hits: Hit[], explain: boolean): SearchResult[] | Promise<SearchResult[]>;
  /** Queries that the deadline leaves no time for count as zero. */
  count(queries: Query[], atMost: number): number[] | Promise<number[]>;
}
