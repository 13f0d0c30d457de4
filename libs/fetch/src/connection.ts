import { isIP, type LookupFunction } from 'node:net';
import { buildConnector, Client, type Dispatcher, Pool, ProxyAgent } from 'undici';
import { guardAddresses } from './address-guard.ts';
import type { ResolveHost } from './dns-cache.ts';
import type { SiteAccess } from './site-access.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** Node's own 250 ms gives up a distant host's only working address. */
const ADDRESS_TIMEOUT_MS = 1500;
const MAX_HEADER_BYTES = 128 * 2 ** 10;

export interface Route {
  origin: string;
  /** True where the origin may have a private address. */
  named: boolean;
  keepAliveMs: number;
  /** For a whole fetch. */
  timeoutMs: number;
  access: SiteAccess;
  resolve: ResolveHost;
}

/**
 * One keep-alive connection to an origin, dialled on demand and behind the address guard.
 * Rejects with a `FetchError` where the guard can already tell.
 */
export async function openConnection(route: Route): Promise<Dispatcher> {
  const { origin, named, keepAliveMs, timeoutMs, access, resolve } = route;
  const hostname = new URL(origin).hostname.replace(/^\[|\]$/g, '');
  // Node dials an IP literal without calling `lookup`.
  if (!named && isIP(hostname)) guardAddresses([{ address: hostname }]);
  const tls = { secureContext: access.secureContext };
  const limits = {
    maxHeaderSize: MAX_HEADER_BYTES,
    // The fetch has one deadline for all its stages.
    headersTimeout: 0,
    bodyTimeout: 0,
    keepAliveTimeout: keepAliveMs,
    keepAliveMaxTimeout: keepAliveMs,
  };
  if (access.proxy !== undefined) {
    // The proxy dials, so the best check left is our own view of the name, where we have one.
    if (!named) guardAddresses(await resolve(hostname).catch(() => []));
    return new ProxyAgent({
      uri: access.proxy,
      // The agent would not pass the limits on to its client for plain http.
      factory: (to, options: Client.Options) => new Client(to, { ...options, ...limits }),
      // Ending a fetch does not end its wait for a tunnel, which later fetches would queue behind.
      clientFactory: (to, options) => new Pool(to, { ...options, headersTimeout: timeoutMs }),
      proxyTunnel: false,
      requestTls: tls,
      proxyTls: tls,
    });
  }
  const lookup: LookupFunction = (name, _options, done) => {
    resolve(name)
      .then((addresses) => {
        if (!named) guardAddresses(addresses);
        return addresses;
      })
      .then(
        (addresses) => done(null, addresses),
        (error: Error) => done(error, []),
      );
  };
  const connect = buildConnector({
    ...tls,
    lookup,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS,
    timeout: CONNECT_TIMEOUT_MS,
  });
  return new Client(origin, { ...limits, connect });
}
