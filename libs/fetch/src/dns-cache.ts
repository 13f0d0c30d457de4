import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { LRUCache } from 'lru-cache';

export type ResolveHost = (hostname: string) => Promise<LookupAddress[]>;

/** Asks the system's resolver, which also knows the hosts file and search domains. */
export const resolveBySystem: ResolveHost = (hostname) => lookup(hostname, { all: true });

/** Remembers answers for five minutes, and shares a lookup that is under way. */
export function cacheHosts(resolve: ResolveHost): ResolveHost {
  const cache = new LRUCache<string, LookupAddress[]>({
    max: 10_000,
    ttl: 300_000,
    fetchMethod: (hostname) => resolve(hostname),
  });
  return (hostname) => cache.forceFetch(hostname);
}
