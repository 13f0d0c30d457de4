import type { SearchResult, SiteCount } from '@cooper/protos';
import type { Boost, Hit, Index, Query, Weights } from '@cooper/ranking';
import type { RankOptions, Shard, ShardRanking } from './shard.ts';

export interface Scoring {
  weights: Weights;
  boosts: Boost[];
}

export class LocalShard implements Shard {
  readonly #index: Index;
  readonly #scoring: Scoring;
  readonly #deadline: number;

  constructor(index: Index, scoring: Scoring, deadline: number) {
    this.#index = index;
    this.#scoring = scoring;
    this.#deadline = deadline;
  }

  rank(query: Query, { limit, perSite, countSites }: RankOptions): ShardRanking {
    const deadline = this.#deadline;
    const { weights, boosts } = this.#scoring;
    const ranking = this.#index.rank({
      query,
      limit,
      weights,
      boosts,
      deadline,
      countSites,
      perSite,
    });
    const { hits, leaders, total, totalExact, partial } = ranking;
    const sites: SiteCount[] = [];
    for (const [site, count] of ranking.sites) sites.push({ site, count });
    return { hits, leaders, total, totalExact, partial, sites };
  }

  describe(query: Query, hits: Hit[], explain: boolean): SearchResult[] {
    const { weights, boosts } = this.#scoring;
    return this.#index.describe({ query, hits, weights, boosts, explain });
  }

  count(queries: Query[], atMost: number): number[] {
    return queries.map((query) =>
      Date.now() < this.#deadline ? this.#index.count(query, atMost, this.#deadline) : 0,
    );
  }
}
