import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterTest, page } from '../support/index.ts';

export interface FarmHost {
  origin: string;
  /** The server's own log. */
  requests: { path: string; at: number; from: string }[];
  /** The most connections that were open at once, idle ones included. */
  mostConnections: number;
}

/** Loopback hosts that answer after 100 ms. Each has a home page that links to all its others. */
export function serveFarm(hosts: number, pagesEach: number): Promise<FarmHost[]> {
  const paths = Array.from({ length: pagesEach - 1 }, (_, n) => `/${n}.html`);
  const serveHost = async (_: unknown, index: number) => {
    const host: FarmHost = { origin: '', requests: [], mostConnections: 0 };
    let open = 0;
    const server = createServer(({ url: path = '', headers }, response) => {
      host.requests.push({ path, at: performance.now(), from: headers['user-agent']! });
      const status = path === '/' || paths.includes(path) ? 200 : 404;
      const body = page(`Host ${index}`, `host${index} ${path}`, path === '/' ? paths : []);
      setTimeout(() => response.writeHead(status, { 'content-type': 'text/html' }).end(body), 100);
    }).on('connection', (socket) => {
      host.mostConnections = Math.max(host.mostConnections, ++open);
      socket.on('close', () => open--);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    afterTest(() => server.close().closeAllConnections());
    host.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return host;
  };
  return Promise.all(Array.from({ length: hosts }, serveHost));
}
