import type { Config } from '@cooper/config';
import type { Lease } from '@cooper/protos';
import { originOf, pathOf } from '@cooper/urls';
import { LRUCache } from 'lru-cache';
import type { Dispatcher } from 'undici';
import { openConnection } from './connection.ts';
import { cacheHosts, resolveBySystem, type ResolveHost } from './dns-cache.ts';
import { type Download, download, type DownloadOptions } from './download.ts';
import { toFetchError } from './fetch-error.ts';
import { Gate } from './gate.ts';
import { loadSiteAccess, type SiteAccess } from './site-access.ts';

/** How many bodies of over a megabyte are received at once. The others wait, unread. */
const LARGE_BODIES = 6;

/** Makes single requests, each with its own origin's credentials and no other's. */
export class Fetcher {
  readonly #accessTo: (origin: string) => SiteAccess;
  readonly #resolve: ResolveHost;
  readonly #connections: LRUCache<string, Dispatcher>;
  readonly #largeBodies = new Gate(LARGE_BODIES);

  /** Throws a `UserError` where a secret or a CA file cannot be read. */
  constructor(
    readonly settings: Config['crawl'],
    resolve = resolveBySystem,
  ) {
    this.#accessTo = loadSiteAccess(settings);
    this.#resolve = cacheHosts(resolve);
    this.#connections = new LRUCache({
      max: Math.max(512, 2 * settings.connections),
      // Closing lets a request that is under way finish.
      dispose: (connection) => void connection.close().catch(() => {}),
    });
  }

  usesCredentials(origin: string): boolean {
    return this.#accessTo(origin).credentials;
  }

  /** Follows no redirect. Rejects with a `FetchError`. */
  async get(
    lease: Lease,
    options: Pick<DownloadOptions, 'limitFor' | 'signal'>,
  ): Promise<Download> {
    const origin = originOf(lease.url);
    const access = this.#accessTo(origin);
    const headers = { ...access.headers };
    const known = lease.refetch ? null : lease.marks;
    if (known?.etag) headers['if-none-match'] = known.etag;
    if (known?.lastModified) headers['if-modified-since'] = known.lastModified;
    try {
      const key = `${origin} ${lease.connection} ${lease.named}`;
      let connection = this.#connections.get(key);
      if (connection === undefined) {
        const { named, keepAliveMs } = lease;
        const timeoutMs = Math.ceil(this.settings.timeoutSeconds * 1000);
        const resolve = this.#resolve;
        connection = await openConnection({
          origin,
          named,
          keepAliveMs,
          timeoutMs,
          access,
          resolve,
        });
        this.#connections.set(key, connection);
      }
      return await download(
        connection,
        { origin, path: pathOf(lease.url), method: 'GET', headers },
        { ...options, seconds: this.settings.timeoutSeconds, largeBodies: this.#largeBodies },
      );
    } catch (error) {
      throw toFetchError(error);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#connections.values()].map((connection) => connection.destroy()));
  }
}
