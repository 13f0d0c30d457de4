import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type ConfigInput, configSchema } from '@cooper/config';
import type { Lease } from '@cooper/protos';
import { Fetcher } from '../fetcher.ts';
import { visit } from '../visit.ts';

const closers: (() => unknown)[] = [];

export async function closeAll(): Promise<void> {
  for (const close of closers.splice(0)) await close();
}

/** A server on a free loopback port, with the requests and connections that it has had. */
export async function serve(handler: RequestListener, server: Server = createServer()) {
  const seen = { requests: [] as IncomingMessage[], connections: 0 };
  server.on('request', (request) => seen.requests.push(request)).on('request', handler);
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return Object.assign(seen, { server, port, origin: `http://127.0.0.1:${port}` });
}

export const answer =
  (status: number, headers: object = {}, body: string | Buffer = ''): RequestListener =>
  (_request, response) =>
    void response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

/** Visits URLs as a crawler does. Every host name leads to loopback. */
export function visitor(crawl: ConfigInput['crawl'] = {}) {
  const lookups: string[] = [];
  const fetcher = new Fetcher(configSchema.parse({ crawl }).crawl, async (hostname) => {
    lookups.push(hostname);
    return [{ address: '127.0.0.1', family: 4 }];
  });
  closers.push(() => fetcher.close());
  const go = (url: string, more: Partial<Lease> = {}, signal = new AbortController().signal) => {
    const lease: Lease = {
      ...{ url, token: 7, docId: 3, kind: 'LEASE_KIND_PAGE', connection: 0, keepAliveMs: 2000 },
      ...{ named: true, marks: null, served: false, suspect: false, refetch: false, ...more },
    };
    return visit(fetcher, lease, signal);
  };
  return Object.assign(go, { lookups, fetcher });
}
