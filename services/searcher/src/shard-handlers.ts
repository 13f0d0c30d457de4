import type { Share } from '@cooper/protos';
import type { Query } from '@cooper/ranking';
import { type Call, type Handlers, RpcError, status } from '@cooper/rpc';
import type { Searcher, Shard } from '@cooper/search';

/** Runs a call's work in its turn, and gives its failures their statuses. */
export type Serve = <T>(call: Call, work: () => Promise<T>) => Promise<T>;

export function shardHandlers(searcher: Searcher, serve: Serve): Handlers<'ShardService'> {
  function onShare<T>(
    { share, budgetMs = Infinity }: { share: Share | null; budgetMs?: number },
    call: Call,
    work: (shard: Shard) => T | Promise<T>,
  ): Promise<T> {
    if (!share || share.shard >= share.shards) {
      throw new RpcError(status.INVALID_ARGUMENT, 'The request names no share of the index.');
    }
    const deadline = Date.now() + budgetMs;
    return serve(call, () => searcher.serveShare(share, deadline, work));
  }

  return {
    rankShard: (request, call) =>
      onShare(request, call, (shard) =>
        shard.rank(JSON.parse(request.queryJson) as Query, request),
      ),
    describeHits: (request, call) =>
      onShare(request, call, async (shard) => ({
        results: await shard.describe(
          JSON.parse(request.queryJson) as Query,
          request.hits,
          request.explain,
        ),
      })),
    countMatches: (request, call) =>
      onShare(request, call, async (shard) => ({
        counts: await shard.count(JSON.parse(request.queriesJson) as Query[], request.atMost),
      })),
  };
}
