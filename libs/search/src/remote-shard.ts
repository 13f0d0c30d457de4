import type { SearchResult, Share } from '@cooper/protos';
import type { Hit, Query } from '@cooper/ranking';
import type { CallOptions } from '@cooper/rpc';
import type { Budget } from './budget.ts';
import type { ReplicaPool } from './replica-pool.ts';
import type { RankOptions, Shard, ShardRanking } from './shard.ts';

/** A shard on other searchers. Its methods reject with an `RpcError`. */
export class RemoteShard implements Shard {
  readonly #replicas: ReplicaPool;
  readonly #share: Share;
  readonly #budget: Budget;
  readonly #requestId: string | undefined;

  constructor(replicas: ReplicaPool, share: Share, budget: Budget, requestId?: string) {
    this.#replicas = replicas;
    this.#share = share;
    this.#budget = budget;
    this.#requestId = requestId;
  }

  rank(query: Query, options: RankOptions): Promise<ShardRanking> {
    const { rankBy, answersBy } = this.#budget;
    const request = { ...options, share: this.#share, queryJson: JSON.stringify(query) };
    return this.#replicas.ask((client, signal) =>
      client.rankShard({ ...request, budgetMs: msUntil(rankBy) }, this.#call(answersBy, signal)),
    );
  }

  async describe(query: Query, hits: Hit[], explain: boolean): Promise<SearchResult[]> {
    const request = { share: this.#share, queryJson: JSON.stringify(query), hits, explain };
    const { results } = await this.#replicas.ask((client, signal) =>
      client.describeHits(request, this.#call(this.#budget.describeBy, signal)),
    );
    return results;
  }

  async count(queries: Query[], atMost: number): Promise<number[]> {
    const { rankBy, answersBy } = this.#budget;
    const request = { share: this.#share, queriesJson: JSON.stringify(queries), atMost };
    const { counts } = await this.#replicas.ask((client, signal) =>
      client.countMatches({ ...request, budgetMs: msUntil(rankBy) }, this.#call(answersBy, signal)),
    );
    return counts;
  }

  #call(deadline: number, signal: AbortSignal): CallOptions {
    return { signal, requestId: this.#requestId, timeoutMs: msUntil(deadline) };
  }
}

function msUntil(time: number): number {
  return Math.max(0, Math.round(time - Date.now()));
}
