import { setImmediate } from 'node:timers/promises';
import type { SearchResult, SiteCount } from '@cooper/protos';
import { compareHits, type Hit, type Query } from '@cooper/ranking';
import { RpcError, status } from '@cooper/rpc/errors';
import { foldDuplicates, mergeLeaders } from './clustering.ts';
import { LocalShard } from './local-shard.ts';
import type { RankOptions, Shard } from './shard.ts';

export interface ShardedHit extends Hit {
  shard: number;
}

export interface Ranking {
  /** In the order shown. At most `limit`, and fewer only where there are no more. */
  hits: ShardedHit[];
  total: number;
  totalExact: boolean;
  /** A site may appear once for each shard. */
  sites: SiteCount[];
}

/** Every shard, for the length of one search. A shard that fails is left out from then on. */
export class ShardSet {
  /** Why each missing shard is missing. */
  readonly failures = new Map<number, Error>();
  /** Whether the deadline cut some shard's work short. */
  timedOut = false;
  readonly #shards: Shard[];
  readonly #rankBy: number;

  /** `rankBy` is when the shards stop matching. */
  constructor(shards: Shard[], rankBy = Infinity) {
    this.#shards = shards;
    this.#rankBy = rankBy;
  }

  /** What the answers so far lack, for people. Empty where they lack nothing. */
  get shortfall(): string {
    const reasons = [...this.failures.keys()]
      .sort((a, b) => a - b)
      .map(
        (shard) =>
          `Shard ${shard} (of ${this.#shards.length}) did not answer; its pages are missing.`,
      );
    if (this.timedOut)
      reasons.push('The search reached its deadline; better pages may be missing.');
    return reasons.join(' ');
  }

  /**
   * The best `perSite` of every site come first and all the rest follow, each part by score. The
   * order does not depend on `limit`, which is what keeps paging exact.
   */
  async rank(query: Query, options: RankOptions, depth = options.limit): Promise<Ranking> {
    const { limit, perSite, countSites } = options;
    const answers = await this.#askAll((shard) =>
      shard.rank(query, { limit: depth, perSite, countSites }),
    );
    const leaders: ShardedHit[] = [];
    const found: ShardedHit[] = [];
    const sites: SiteCount[] = [];
    let total = 0;
    let sawAll = true;
    answers.forEach((answer, shard) => {
      if (!answer) return;
      for (const hit of answer.leaders) leaders.push(Object.assign(hit, { shard }));
      for (const hit of answer.hits) found.push(Object.assign(hit, { shard }));
      for (const site of answer.sites) sites.push(site);
      total += answer.total;
      sawAll &&= answer.hits.length < depth;
      this.timedOut ||= answer.partial;
    });
    const merged = answers.length === 1 ? leaders : mergeLeaders(leaders, perSite, depth);
    const first = foldDuplicates(merged);
    // Copies on several sites each took a place, so leaders further down may be unseen.
    if (merged.length === depth && first.length < limit && !this.timedOut)
      return this.rank(query, options, depth * 2);
    const hits = foldDuplicates([...first, ...found.sort(compareHits)]);
    // Duplicates that lie in different shards are counted in each.
    const counted = answers.length === 1 && answers[0]?.totalExact === true;
    return {
      hits: hits.slice(0, limit),
      total: sawAll ? hits.length : Math.max(total, hits.length),
      totalExact: (sawAll || counted) && !this.timedOut && this.failures.size === 0,
      sites,
    };
  }

  /** In the order of the hits, without those of a shard that fails. */
  async describe(query: Query, hits: ShardedHit[], explain: boolean): Promise<SearchResult[]> {
    const answers = await this.#askAll((shard, number) => {
      const own = hits.filter((hit) => hit.shard === number);
      return own.length > 0 ? shard.describe(query, own, explain) : [];
    });
    return hits.map((hit) => answers[hit.shard]?.shift()).filter((result) => result !== undefined);
  }

  async count(queries: Query[], atMost: number): Promise<number[]> {
    if (queries.length === 0) return [];
    const answers = await this.#askAll((shard) => shard.count(queries, atMost));
    // What a shard had no time to count looks like no match.
    this.timedOut ||= Date.now() >= this.#rankBy;
    return queries.map((_, i) =>
      Math.min(
        atMost,
        answers.reduce((sum, counts) => sum + (counts?.[i] ?? 0), 0),
      ),
    );
  }

  /** Rejects where no shard is left, or where one is overloaded, so that the caller backs off. */
  async #askAll<T>(
    ask: (shard: Shard, number: number) => T | Promise<T>,
  ): Promise<(T | undefined)[]> {
    const shards = this.#shards;
    const failures = this.failures;
    if (shards.length === 1) return [await ask(shards[0], 0)];
    const answers = await Promise.all(
      shards.map(async (shard, number) => {
        try {
          if (failures.has(number)) return undefined;
          // Its work would hold back the requests to the others, who could be working meanwhile.
          if (shard instanceof LocalShard) await setImmediate();
          return await ask(shard, number);
        } catch (error) {
          if (error instanceof RpcError && error.code === status.RESOURCE_EXHAUSTED) throw error;
          failures.set(number, error as Error);
          return undefined;
        }
      }),
    );
    if (failures.size === shards.length)
      throw new RpcError(status.UNAVAILABLE, 'No shard answered.');
    return answers;
  }
}
