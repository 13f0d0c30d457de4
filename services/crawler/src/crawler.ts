import { randomUUID } from 'node:crypto';
import { abandoned, Fetcher, visit } from '@cooper/fetch';
import type { Lease } from '@cooper/protos';
import { Counter, Gauge, Histogram, Notifier, runLoop, type StartService } from '@cooper/rpc';
import { originOf } from '@cooper/urls';
import { ConnectionQueues } from './connection-queues.ts';
import { Delivery } from './delivery.ts';
import { HeldLeases } from './held-leases.ts';

const POLL_MS = 5000;

/** Leases URLs, fetches them, stores the pages and reports. It keeps nothing of its own. */
export const startCrawler: StartService = async (context) => {
  const { config, log, metrics } = context;
  const capacity = config.crawl.connections;
  const fetcher = new Fetcher(config.crawl);
  const frontier = context.client('UrlServerService');
  const store = context.client('StoreService');
  const stopping = new AbortController();
  const room = new Notifier();
  const leases = new HeldLeases();
  const queues = new ConnectionQueues();
  const delivery = new Delivery(context, leases, queues, () => room.notify());
  const crawler = randomUUID();
  const fetches = new Set<Promise<void>>();
  const marked = new Set<string>();

  const registers = [metrics];
  const visits = new Counter({
    name: 'cooper_crawler_visits_total',
    help: 'Fetches, by how they ended.',
    labelNames: ['result'],
    registers,
  });
  const latency = new Histogram({
    name: 'cooper_crawler_latency_seconds',
    help: "From a request to its response's headers.",
    registers,
  });
  new Gauge({
    name: 'cooper_crawler_fetches',
    help: 'Fetches under way.',
    registers,
    collect() {
      this.set(fetches.size);
    },
  });

  /** Searching must need a token before the first private page can reach the index. */
  async function markCredentials({ url }: Lease): Promise<void> {
    const origin = originOf(url);
    if (!fetcher.usesCredentials(origin) || marked.has(origin)) return;
    const orders = [{ kind: 'ORDER_KIND_MARK_CREDENTIALS' as const, url: `${origin}/` }];
    await store.store({ orders }, { signal: stopping.signal });
    marked.add(origin);
  }

  async function work(lease: Lease, signal: AbortSignal): Promise<void> {
    if (!(await queues.enter(lease))) return delivery.add(abandoned(lease));
    const done = await visit(fetcher, lease, signal);
    const { result, httpStatus, detail, latencyMs = 0 } = done.report;
    visits.inc({ result: String(result).slice('VISIT_RESULT_'.length).toLowerCase() });
    latency.observe(Number(latencyMs) / 1000);
    log.debug({ url: lease.url, result, httpStatus, detail }, 'visited');
    delivery.add(done);
    // The frontier may want to slow down for a host in trouble, so it gets that host's leases back.
    if (!httpStatus || httpStatus === 429 || httpStatus >= 500) queues.dismiss(lease.url);
    if (delivery.full) queues.dismiss();
    queues.leave(lease);
  }

  const leasing = runLoop('leasing', log, stopping.signal, async () => {
    const limit = capacity - fetches.size;
    if (limit === 0 || delivery.full) return room.wait(POLL_MS, stopping.signal);
    const granted = await frontier.leaseUrls(
      { crawler, limit, capacity, waitMs: POLL_MS },
      { signal: stopping.signal },
    );
    const grantedAt = performance.now();
    for (const lease of granted.leases) await markCredentials(lease);
    for (const lease of granted.leases) {
      const signal = leases.hold(lease.token, grantedAt, granted.leaseMs);
      const fetching = work(lease, signal).then(() => {
        fetches.delete(fetching);
        room.notify();
      });
      fetches.add(fetching);
    }
  });

  return {
    handlers: {},
    async stop() {
      stopping.abort();
      await leasing;
      queues.dismiss();
      leases.interruptAll();
      await Promise.all(fetches);
      await delivery.stop();
      await fetcher.close();
    },
  };
};
