import type { AddSeedsResponse, ListBrokenLinksResponse } from '@cooper/protos';
import { isBanned } from '@cooper/repository';
import type { Handlers, ServiceContext } from '@cooper/rpc';
import { inspect } from './inspect.ts';
import { connectPeers, currentPolicy, type Peers, requireUrl } from './peers.ts';
import { remove } from './remove.ts';
import { getStatus } from './status.ts';

const DEFAULT_BROKEN_LINKS = 100;
const MOST_BROKEN_LINKS = 10_000;

/** The AdminService. It keeps no state: it asks the other services and joins their answers. */
export function createAdminHandlers(context: ServiceContext): Handlers<'AdminService'> {
  const peersFor = connectPeers(context);
  return {
    getStatus: (request, call) => getStatus(peersFor(call), request, context.config.seeds),
    addSeeds: ({ urls }, call) => addSeeds(peersFor(call), urls.map(requireUrl)),
    inspect: ({ url }, call) =>
      inspect(peersFor(call), requireUrl(url), context.config.crawl.exclude),
    remove: (request, call) => remove(peersFor(call), { ...request, url: requireUrl(request.url) }),
    revisit({ url, ...rest }, call) {
      const { frontier, options } = peersFor(call);
      return frontier.scheduleVisits({ url: url && requireUrl(url), ...rest }, options());
    },
    listBrokenLinks: ({ limit }, call) =>
      listBrokenLinks(peersFor(call), Math.min(limit || DEFAULT_BROKEN_LINKS, MOST_BROKEN_LINKS)),
  };
}

async function addSeeds(peers: Peers, urls: string[]): Promise<AddSeedsResponse> {
  const orders = [...new Set(urls)].map((url) => ({ kind: 'ORDER_KIND_ADD_SEED' as const, url }));
  await peers.store.store({ orders }, peers.options());
  const policy = await currentPolicy(peers);
  return { urls, banned: urls.filter((url) => isBanned(policy, url)) };
}

async function listBrokenLinks(peers: Peers, limit: number): Promise<ListBrokenLinksResponse> {
  const { visits } = await peers.frontier.listFailures({ limit }, peers.options());
  const urls = visits.map(({ url }) => url);
  const { reports } = await peers.resolver.describeLinks({ urls }, peers.options());
  return { links: visits.map((visit, at) => ({ visit, linkedFrom: reports[at].linkedFrom })) };
}
