import { type Manifest, readManifest, watchManifest } from '@cooper/manifest';
import type { SearchResponse } from '@cooper/protos';
import { QueryError } from '@cooper/query';
import { type Call, RpcError, type Service, type ServiceContext, status } from '@cooper/rpc';
import {
  Admission,
  IndexPool,
  layoutOf,
  type Method,
  type SearchCall,
  outcomeOf,
  Searcher,
  SearchThreads,
} from '@cooper/search';
import { DamagedFileError, hasCode, NewerFormatError, openVolume } from '@cooper/storage';
import { registerMetrics } from './metrics.ts';

const SWEEP_INTERVAL_MS = 10_000;

/** A response, which another thread will have encoded. */
type Answer<M extends Method> = Awaited<ReturnType<Searcher[M]>> | Uint8Array;

/** `script` calls `answerQuestions`. Without it the searcher keeps to one thread. */
export async function startSearcher(context: ServiceContext, script?: URL): Promise<Service> {
  const { config, log, access } = context;
  const { shardAddresses, maxQueue, timeoutMs } = config.search;
  const volume = openVolume(config);
  const layout = layoutOf(config.search);
  const pool = new IndexPool(volume, layout);
  const searches = new Admission(maxQueue, timeoutMs / 2);
  // Apart, or a flood of new searches would fail those that other searchers have already begun.
  const shardCalls = new Admission(maxQueue * layout.shards, timeoutMs / 2);
  const onCrash = (err: Error): void => log.error({ err }, `A search thread ended: ${err.message}`);
  const threads = script && new SearchThreads(pool, { script, config, onCrash });
  const metrics = registerMetrics(context.metrics, pool, [searches, shardCalls], threads);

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

  async function answer<M extends Method>(
    method: M,
    request: object,
    call: SearchCall,
    queue: Admission,
  ): Promise<Answer<M>> {
    // Only this thread has connections to the other shards.
    const mayOffer = queue === shardCalls || layout.shards === 1;
    const waiting = searches.waiting + shardCalls.waiting;
    const reply = mayOffer
      ? await threads?.offer(method, request, call.deadline, waiting)
      : undefined;
    const response = reply?.response ?? (await searcher[method](request as never, call));
    if (method === 'search')
      metrics.countSearch(reply?.outcome ?? outcomeOf(response as SearchResponse));
    return response as Answer<M>;
  }

  const serveSearch =
    <M extends Method>(method: M) =>
    async (request: object, call: Call): Promise<Answer<M>> => {
      const work = (): Promise<Answer<M>> => answer(method, request, call, searches);
      const response = await searches.run(call.deadline, work).catch(explain);
      // Private pages may have been published since the call was let in.
      access.requireSearch(call.token, pool.credentialsUsed);
      return response;
    };
  const serveShard =
    <M extends Method>(method: M) =>
    (request: object, call: Call) => {
      const { budgetMs = Infinity } = request as { budgetMs?: number };
      const deadline = Date.now() + budgetMs;
      const work = (): Promise<Answer<M>> => answer(method, request, { deadline }, shardCalls);
      return shardCalls.run(call.deadline, work).catch(explain);
    };

  const reportUnopened = (error: Error): void =>
    report(`Cannot open the newest index: ${error.message}`);
  try {
    pool.advance(readManifest(volume));
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    reportUnopened(error as Error);
  }
  const advance = (manifest: Manifest): void => {
    const served = pool.current;
    pool.advance(manifest);
    if (pool.current !== served) threads?.advanced();
  };
  const stopWatching = watchManifest(volume, advance, reportUnopened);
  const sweep = setInterval(() => {
    pool.closeIdle();
    threads?.closeIdle();
    reported.clear();
  }, SWEEP_INTERVAL_MS).unref();

  return {
    handlers: {
      SearchService: { search: serveSearch('search'), suggest: serveSearch('suggest') },
      ShardService: {
        rankShard: serveShard('rankShard'),
        describeHits: serveShard('describeHits'),
        countMatches: serveShard('countMatches'),
      },
    },
    wholeResponses: true,
    ready: () => pool.current !== undefined,
    credentialsUsed: () => pool.credentialsUsed,
    async stop() {
      stopWatching();
      clearInterval(sweep);
      await threads?.pause(Infinity);
      pool.close();
    },
  };
}
