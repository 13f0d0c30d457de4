import type { Config } from '@cooper/config';
import type {
  CountMatchesRequest,
  CountMatchesResponse,
  DescribeHitsRequest,
  DescribeHitsResponse,
  RankShardRequest,
  RankShardResponse,
  SearchRequest,
  SearchResponse,
  Share,
  SuggestRequest,
  SuggestResponse,
} from '@cooper/protos';
import {
  type CompileOptions,
  compileFilters,
  parseQuery,
  QueryError,
  Synonyms,
} from '@cooper/query';
import { type Query, resolveWeights } from '@cooper/ranking';
import type { Call, Client } from '@cooper/rpc';
import { RpcError, status } from '@cooper/rpc/errors';
import { hasCode } from '@cooper/storage';
import { planBudget } from './budget.ts';
import { complete } from './completion.ts';
import type { IndexPool, IndexView } from './index-pool.ts';
import { LocalShard, type Scoring } from './local-shard.ts';
import {
  expiredPage,
  MAX_RESULTS,
  type PagePosition,
  readPageToken,
  TOKEN_LIFETIME_MS,
  writePageToken,
} from './page-token.ts';
import { planSearch } from './plan.ts';
import { RemoteShard } from './remote-shard.ts';
import { ReplicaPool } from './replica-pool.ts';
import { describePage } from './results-page.ts';
import type { SearchScope } from './search-scope.ts';
import { ShardSet } from './shard-set.ts';

const RESULTS = { usual: 10, most: 100 };
const COMPLETIONS = { usual: 8, most: 20 };

export type SearchCall = Pick<Call, 'deadline'> & Partial<Pick<Call, 'requestId'>>;

export interface SearcherOptions {
  /** A client for each shard, in order. The pool's own shard is never called. */
  peers?: Client<'ShardService'>[];
  /** Told why a shard was left out of an answer. */
  onShardFailure?: (shard: number, error: Error) => void;
}

function checkLimit(limit: number, { usual, most }: typeof RESULTS): number {
  if (limit > most) throw new QueryError(`The limit is ${limit}, and may be at most ${most}.`);
  return limit || usual;
}

/**
 * Answers searches from one generation of the index, over all of its shards. Calls reject with a
 * `QueryError` for a bad request, an `RpcError`, or the error of an index file that cannot be read.
 */
export class Searcher {
  readonly #pool: IndexPool;
  readonly #settings: Config['search'];
  readonly #peers: ReplicaPool[];
  readonly #onShardFailure: SearcherOptions['onShardFailure'];
  readonly #scoring: Scoring;
  readonly #synonyms: Synonyms | undefined;

  constructor(pool: IndexPool, settings: Config['search'], options: SearcherOptions = {}) {
    this.#pool = pool;
    this.#settings = settings;
    this.#peers = (options.peers ?? []).map((client) => new ReplicaPool(client));
    this.#onShardFailure = options.onShardFailure;
    this.#scoring = { weights: resolveWeights(settings.weights), boosts: settings.boosts };
    this.#synonyms = settings.synonyms.length > 0 ? new Synonyms(settings.synonyms) : undefined;
  }

  async search(request: SearchRequest, call: SearchCall): Promise<SearchResponse> {
    const started = performance.now();
    const { prefix, strict, countSites, explain } = request;
    const { perSite, relaxBelow } = this.#settings;
    const limit = checkLimit(request.limit, RESULTS);
    const parsed = parseQuery(request.query);
    const options = { filters: compileFilters(request.filters), synonyms: this.#synonyms, prefix };
    const position = this.#positionOf(request);
    const from = position.offset;
    const to = Math.min(from + limit, MAX_RESULTS);

    return this.#within(position.generation, options, call, async (scope) => {
      // One result more than the page tells whether there is another page.
      const plan = await planSearch(
        parsed,
        { limit: to + 1, perSite, countSites, relaxBelow, strict },
        scope,
      );
      const page = await describePage(plan.tiers, { from, to, explain }, scope.shards);
      const tokenAt = (offset: number): string => writePageToken(request, { ...position, offset });
      const { shortfall } = scope.shards;
      return {
        results: page.results,
        total: page.total,
        totalExact: page.totalExact,
        offset: from,
        nextPageToken: page.hasMore && to < MAX_RESULTS ? tokenAt(to) : '',
        previousPageToken: from > 0 ? tokenAt(Math.max(0, from - limit)) : '',
        suggestion: plan.suggestion,
        corrected: plan.corrected,
        relaxed: page.results.some(({ relaxed }) => relaxed),
        partial: shortfall !== '',
        partialReason: shortfall,
        sites: page.sites,
        elapsedMs: performance.now() - started,
      };
    });
  }

  async suggest(request: SuggestRequest, call: SearchCall): Promise<SuggestResponse> {
    const limit = checkLimit(request.limit, COMPLETIONS);
    const parsed = parseQuery(request.query);
    const options = { filters: compileFilters(request.filters), synonyms: this.#synonyms };
    return this.#within(this.#currentShare().generation, options, call, async (scope) => ({
      completions: await complete(parsed, limit, scope),
    }));
  }

  async rankShard(request: RankShardRequest, call: SearchCall): Promise<RankShardResponse> {
    const query = JSON.parse(request.queryJson) as Query;
    return this.#onShare(request.share, call, (shard) => shard.rank(query, request));
  }

  async describeHits(
    request: DescribeHitsRequest,
    call: SearchCall,
  ): Promise<DescribeHitsResponse> {
    const { share, queryJson, hits, explain } = request;
    return this.#onShare(share, call, (shard) => ({
      results: shard.describe(JSON.parse(queryJson) as Query, hits, explain),
    }));
  }

  async countMatches(
    request: CountMatchesRequest,
    call: SearchCall,
  ): Promise<CountMatchesResponse> {
    return this.#onShare(request.share, call, (shard) => ({
      counts: shard.count(JSON.parse(request.queriesJson) as Query[], request.atMost),
    }));
  }

  /** Does work for another searcher, on whichever share it names. */
  #onShare<T>(share: Share | null, { deadline }: SearchCall, work: (shard: LocalShard) => T): T {
    if (!share || share.shard >= share.shards) {
      throw new RpcError(status.INVALID_ARGUMENT, 'The request names no share of the index.');
    }
    const view = this.#acquire(share);
    try {
      return work(new LocalShard(view.index, this.#scoring, deadline));
    } finally {
      view.release();
    }
  }

  #currentShare(): Share {
    if (!this.#pool.current)
      throw new RpcError(status.UNAVAILABLE, 'The index cannot be opened. Run `cooper verify`.');
    return this.#pool.current.share;
  }

  #positionOf(request: SearchRequest): PagePosition {
    const newest = { generation: this.#currentShare().generation, offset: 0, pinnedAt: Date.now() };
    if (request.pageToken === '') return newest;
    const position = readPageToken(request);
    if (position.generation === newest.generation) return { ...newest, offset: position.offset };
    if (Math.abs(newest.pinnedAt - position.pinnedAt) > TOKEN_LIFETIME_MS) throw expiredPage();
    return position;
  }

  #acquire(share: Share): IndexView {
    try {
      return this.#pool.acquire(share);
    } catch (error) {
      throw hasCode(error, 'ENOENT') ? expiredPage() : error;
    }
  }

  async #within<T>(
    generation: number,
    options: CompileOptions,
    call: SearchCall,
    work: (scope: SearchScope) => Promise<T>,
  ): Promise<T> {
    const budget = planBudget(call.deadline, this.#settings.timeoutMs);
    const view = this.#acquire({ ...this.#currentShare(), generation });
    const { index, share } = view;
    const shards = new ShardSet(
      Array.from({ length: share.shards }, (_, shard) =>
        shard === share.shard
          ? new LocalShard(index, this.#scoring, budget.rankBy)
          : new RemoteShard(this.#peers[shard], { ...share, shard }, budget, call.requestId),
      ),
      budget.rankBy,
    );
    try {
      return await work({ shards, vocabulary: index.vocabulary, options });
    } finally {
      view.release();
      for (const [shard, error] of shards.failures) this.#onShardFailure?.(shard, error);
    }
  }
}
