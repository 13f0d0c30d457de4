import type { ConfigInput } from '@cooper/config';
import { AnchorsWriter } from '@cooper/links';
import { addVisit, urlOf, type Visit } from '@cooper/links/testing';
import type { ExchangeLinksRequest, Order } from '@cooper/protos';
import { Notifier } from '@cooper/rpc';
import { testContext } from '@cooper/rpc/testing';
import { openVolume, uniqueName } from '@cooper/storage';
import { startUrlResolver } from '../service.ts';

/** A resolver, with a master and a storeserver whose parts the test plays. */
export async function startHarness(config: ConfigInput = {}) {
  const news = new Notifier();
  const reports = new Notifier();
  const policy = { version: 0, bans: [] as Order[] };
  const master = { offered: new Set<string>(), wanted: false, unreadable: [] as string[] };
  let report: ExchangeLinksRequest | undefined;

  const context = testContext({
    config,
    services: {
      StoreService: {
        async watchPolicy({ version, waitMs }, { signal }) {
          if (version === policy.version) await news.wait(waitMs, signal);
          return { policy };
        },
      },
      MasterService: {
        async exchangeLinks(request, { signal }) {
          for (const name of [...request.resolved, ...request.unreadable])
            master.offered.delete(name);
          master.unreadable.push(...request.unreadable);
          report = request;
          reports.notify();
          const asks = () => master.wanted && !request.analysisCurrent && master.offered.size === 0;
          if (master.offered.size === 0) await news.wait(asks() ? 10 : request.waitMs, signal);
          return { anchors: [...master.offered], analyse: asks() };
        },
      },
    },
  });
  const volume = openVolume(context.config);
  const resolver = context.client('UrlResolverService');
  let service = await context.start(startUrlResolver);

  /** Waits until all that is offered is acknowledged, by a request that passes the test. */
  async function reported(test: (request: ExchangeLinksRequest) => boolean = () => true) {
    while (!report || master.offered.size > 0 || !test(report)) await reports.wait(1000);
    return report;
  }

  function offer(name: string) {
    master.offered.add(name);
    news.notify();
    return reported();
  }

  async function seed(...paths: string[]) {
    const sightings = paths.map((path) => ({ url: urlOf(path), source: 'SOURCE_SEED' as const }));
    return (await resolver.resolve({ sightings })).docIds;
  }

  return {
    context,
    volume,
    resolver,
    master,
    reported,
    offer,
    seed,
    index: async (...visits: Visit[]) => {
      const docIds = await seed(...visits.map(({ path }) => path));
      const writer = new AnchorsWriter();
      visits.forEach((visit, at) => addVisit(writer, docIds[at], visit));
      const name = uniqueName('work', 'anchors');
      writer.write(volume, name);
      return offer(name);
    },
    rank: () => {
      master.wanted = true;
      news.notify();
      return reported(({ analysisCurrent }) => analysisCurrent);
    },
    ban: (path: string) => {
      policy.bans.push({
        kind: 'ORDER_KIND_BAN',
        url: urlOf(path),
        prefix: false,
        version: ++policy.version,
      });
      news.notify();
    },
    restart: async (meanwhile = () => {}) => {
      await service.stop();
      meanwhile();
      report = undefined;
      service = await context.start(startUrlResolver);
    },
  };
}
