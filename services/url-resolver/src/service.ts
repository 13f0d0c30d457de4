import { runLoop, type StartService } from '@cooper/rpc';
import { acquireFence, openVolume } from '@cooper/storage';
import { Exchange } from './exchange.ts';
import { createHandlers } from './handlers.ts';
import { Holdings } from './holdings.ts';
import { registerMetrics } from './metrics.ts';

const POLICY_POLL_MS = 20_000;

export const startUrlResolver: StartService = async (context) => {
  const volume = openVolume(context.config);
  const fence = await acquireFence(volume, 'url-resolver', context.fail);
  const holdings = new Holdings(context, volume, fence);
  const metrics = registerMetrics(context.metrics, holdings);
  const exchange = new Exchange(context, volume, holdings, metrics);
  const stopping = new AbortController();
  const { signal } = stopping;

  let version: number | undefined;
  const watchBans = async (): Promise<void> => {
    const request = { version, waitMs: version === undefined ? 0 : POLICY_POLL_MS };
    const { policy } = await context.client('StoreService').watchPolicy(request, { signal });
    if (!policy || policy.version === version) return;
    version = policy.version;
    exchange.setBans(policy.bans);
  };

  const loops = [
    runLoop('Resolving links', context.log, signal, () => exchange.step(signal)),
    runLoop('Watching bans', context.log, signal, watchBans),
  ];
  return {
    handlers: { UrlResolverService: createHandlers(holdings) },
    ready: () => holdings.current !== undefined,
    async stop() {
      stopping.abort();
      await holdings.close();
      await Promise.all(loops);
      fence.release();
    },
  };
};
