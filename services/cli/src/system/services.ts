import type { Config } from '@cooper/config';
import type { StartService } from '@cooper/rpc';

/** In the order in which they stop: each before those that it hands its work to. */
export const ROLES = [
  'web',
  'adserver',
  'searcher',
  'crawler',
  'url-server',
  'indexer',
  'sorter',
  'url-resolver',
  'master',
  'storeserver',
] as const;

/** A service by the name that `cooper serve` takes. */
export type Role = (typeof ROLES)[number];

export const LOADERS: Record<Role, () => Promise<StartService>> = {
  web: async () => (await import('@cooper/web')).startWeb,
  async searcher() {
    const { startSearcher } = await import('@cooper/searcher');
    return (context) => startSearcher(context, new URL('./search-thread.js', import.meta.url));
  },
  adserver: async () => (await import('@cooper/adserver')).startAdserver,
  indexer: async () => (await import('@cooper/indexer')).startIndexer,
  sorter: async () => (await import('@cooper/sorter')).startSorter,
  master: async () => (await import('@cooper/master')).startMaster,
  'url-server': async () => (await import('@cooper/url-server')).startUrlServer,
  crawler: async () => (await import('@cooper/crawler')).startCrawler,
  storeserver: async () => (await import('@cooper/storeserver')).startStoreserver,
  'url-resolver': async () => (await import('@cooper/url-resolver')).startUrlResolver,
};

/** What answers people. */
export const SERVING: Role[] = ['web', 'adserver', 'searcher'];
/** What takes a URL to the index. */
export const CRAWLING: Role[] = ROLES.filter((role) => !SERVING.includes(role));
/** The same without a crawler, so that nothing is fetched. It answers every `AdminService` call. */
export const INDEXING: Role[] = CRAWLING.filter((role) => role !== 'crawler');

/** Where services that are not on this thread listen. */
export type Addresses = Partial<Config['addresses']>;

/** A role's key under `addresses`. Those that serve no RPC have none there. */
export function addressKey(role: Role): keyof Addresses {
  return role.replace(/-(.)/, (_, letter: string) => letter.toUpperCase()) as keyof Addresses;
}

export function allAt(roles: Role[], address: string): Addresses {
  return Object.fromEntries(roles.map((role) => [addressKey(role), address]));
}
