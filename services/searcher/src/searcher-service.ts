import { readManifest, watchManifest } from '@cooper/manifest';
import { QueryError } from '@cooper/query';
import { RpcError, type StartService, status } from '@cooper/rpc';
import { Admission, IndexPool, Searcher } from '@cooper/search';
import { DamagedFileError, hasCode, NewerFormatError, openVolume } from '@cooper/storage';
import { registerMetrics } from './metrics.ts';
import { type Serve, shardHandlers } from './shard-handlers.ts';

const SWEEP_INTERVAL_MS = 10_000;

export const startSearcher: StartService = async (context) => {
  const { config, log, access } = context;
  const { shard, shardAddresses, maxQueue, timeoutMs } = config.search;
  const volume = openVolume(config);
  const shards = Math.max(1, shardAddresses.length);
  const pool = new IndexPool(volume, { shard, shards });
  const searches = new Admission(maxQueue, timeoutMs / 2);
  // Apart, or a flood of new searches would fail those that other searchers have already begun.
  const shardCalls = new Admission(maxQueue * shards, timeoutMs / 2);
  const metrics = registerMetrics(context.metrics, pool, [searches, shardCalls]);

  // One fault meets every search, so each is logged once in a sweep.
  const reported = new Set<string>();
  const report = (message: string): void => {
    if (!reported.has(message)) log.error(message);
    reported.add(message);
  };

  const searcher = new Searcher(pool, config.search, {
    peers: shardAddresses.map((address) => context.client('ShardService', address)),
    onShardFailure(failed, error) {
      metrics.countShardFailure(failed);
      if (reported.has(`shard ${failed}`)) return;
      reported.add(`shard ${failed}`);
      log.warn(`Answering without shard ${failed}: ${error.message}`);
    },
  });

  const explain = (error: Error): never => {
    if (error instanceof QueryError) throw new RpcError(status.INVALID_ARGUMENT, error.message);
    if (!(error instanceof DamagedFileError || hasCode(error, 'ENOENT'))) throw error;
    report(`Cannot read the index: ${error.message}`);
    throw new RpcError(
      status.UNAVAILABLE,
      'The index is damaged. Run `cooper verify`, then `cooper rebuild`.',
    );
  };
  const serveSearch: Serve = async ({ deadline, token }, work) => {
    const answer = await searches.run(deadline, work).catch(explain);
    // Private pages may have been published since the call was let in.
    if (access.maySearch(token, pool.credentialsUsed)) return answer;
    throw new RpcError(status.UNAUTHENTICATED, 'Searching here needs a token');
  };
  const serveShard: Serve = ({ deadline }, work) => shardCalls.run(deadline, work).catch(explain);

  const reportUnopened = (error: Error): void =>
    report(`Cannot open the newest index: ${error.message}`);
  try {
    pool.advance(readManifest(volume));
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    reportUnopened(error as Error);
  }
  const stopWatching = watchManifest(volume, (manifest) => pool.advance(manifest), reportUnopened);
  const sweep = setInterval(() => {
    pool.closeIdle();
    reported.clear();
  }, SWEEP_INTERVAL_MS).unref();

  return {
    handlers: {
      SearchService: {
        async search(request, call) {
          const response = await serveSearch(call, () => searcher.search(request, call));
          metrics.countSearch(response);
          return response;
        },
        suggest: (request, call) => serveSearch(call, () => searcher.suggest(request, call)),
      },
      ShardService: shardHandlers(searcher, serveShard),
    },
    ready: () => pool.current !== undefined,
    credentialsUsed: () => pool.credentialsUsed,
    async stop() {
      stopWatching();
      clearInterval(sweep);
      pool.close();
    },
  };
};
