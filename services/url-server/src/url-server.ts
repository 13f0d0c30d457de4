import fs from 'node:fs';
import { join } from 'node:path';
import type { Frontier } from '@cooper/frontier';
import type { LeaseInput, LeaseUrlsRequest } from '@cooper/protos';
import {
  type Call,
  Gauge,
  pause,
  type Registry,
  RpcError,
  runLoop,
  type StartService,
  status,
} from '@cooper/rpc';
import { acquireFence, makeFolder, Volume } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import { openFrontier } from './open-frontier.ts';
import { Peers } from './peers.ts';

const MOST_LEASES = 1000;
const DEFAULT_ROWS = 100;
const MOST_ROWS = 10_000;

function checkedUrl(text: string): string {
  const url = normaliseUrl(text);
  if (url !== undefined) return url;
  throw new RpcError(status.INVALID_ARGUMENT, 'The URL must be an absolute http or https URL');
}

const rows = (limit: number): number => Math.min(limit || DEFAULT_ROWS, MOST_ROWS);

function exportDepth(metrics: Registry, frontier: Frontier): void {
  new Gauge({
    name: 'cooper_frontier_urls',
    help: 'URLs that are due, leased, or known to be in scope.',
    labelNames: ['state'],
    registers: [metrics],
    collect() {
      const counts = frontier.status();
      for (const state of ['due', 'leased', 'known'] as const) this.set({ state }, counts[state]);
    },
  });
}

export const startUrlServer: StartService = async (context) => {
  const folder = join(context.config.data, 'frontier');
  makeFolder(fs, folder);
  const fence = await acquireFence(new Volume([folder]), 'url-server', context.fail);
  let frontier: Frontier;
  try {
    frontier = openFrontier(context, folder);
  } catch (error) {
    fence.release();
    throw error;
  }
  const peers = new Peers(context, frontier);
  const stopping = new AbortController();
  const expiring = runLoop('expiring leases', context.log, stopping.signal, async () => {
    if (peers.change(() => frontier.expireLeases(), { leasable: false })) peers.work.notify();
    await pause(1000, stopping.signal);
  });
  exportDepth(context.metrics, frontier);

  async function lease(request: LeaseUrlsRequest, call: Call): Promise<LeaseInput[]> {
    const until = Math.min(Date.now() + request.waitMs, call.deadline - 1000);
    const asked = { ...request, limit: Math.min(request.limit, MOST_LEASES) };
    while (!call.signal.aborted && asked.limit > 0) {
      const { leases, retryAt } = peers.inStep
        ? peers.change(() => frontier.lease(asked), { leasable: false })
        : { leases: [], retryAt: Infinity };
      const now = Date.now();
      if (leases.length > 0 || now >= until) return leases;
      await peers.work.wait(Math.max(1, Math.min(retryAt, until) - now), call.signal);
    }
    return [];
  }

  return {
    handlers: {
      UrlServerService: {
        leaseUrls: async (request, call) => ({
          leases: await lease(request, call),
          leaseMs: Math.round(context.config.crawl.leaseSeconds * 1000),
        }),
        reportVisits: (request) => ({ lapsed: peers.change(() => frontier.report(request)) }),
        async getFrontierStatus(_request, call) {
          try {
            await peers.catchUp(call.signal);
            return frontier.status();
          } catch (error) {
            if ((error as RpcError).code !== status.RESOURCE_EXHAUSTED) throw error;
            const known = frontier.status();
            const warnings = [`${(error as RpcError).message}.`, ...known.warnings];
            return { ...known, due: Math.max(1, known.due), warnings };
          }
        },
        async describeVisit({ url }, call) {
          const normal = checkedUrl(url);
          await peers.catchUp(call.signal);
          return { visit: frontier.overview.describe(normal) };
        },
        async scheduleVisits(request, call) {
          const url = request.url === '' ? '' : checkedUrl(request.url);
          await peers.catchUp(call.signal);
          return { scheduled: peers.change(() => frontier.scheduleVisits({ ...request, url })) };
        },
        listHosts: ({ limit }) => ({ hosts: frontier.overview.hosts(rows(limit)) }),
        listFailures: ({ limit }) => ({ visits: frontier.overview.failures(rows(limit)) }),
      },
    },
    async stop() {
      stopping.abort();
      await Promise.all([peers.stop(), expiring]);
      frontier.close();
      fence.release();
    },
  };
};
