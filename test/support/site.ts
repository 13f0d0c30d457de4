import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterTest } from './cleanup.ts';

/** By path and query: HTML (or text, for a path in `.txt`), or a handler of your own. */
export type Pages = Record<string, string | RequestListener>;

export interface Site {
  /** With no slash at the end. */
  origin: string;
  /** May be changed while the site runs. Any other path is a 404. */
  pages: Pages;
  /** The path of every request so far. */
  requests: string[];
  close: () => void;
}

/** Serves pages on a free loopback port. */
export async function serveSite(pages: Pages): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url!;
    requests.push(path);
    const page = pages[path] as Pages[string] | undefined;
    if (typeof page === 'function') return page(request, response);
    const type = path.endsWith('.txt') ? 'text/plain' : 'text/html';
    response.writeHead(page === undefined ? 404 : 200, {
      'content-type': `${type}; charset=utf-8`,
    });
    response.end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  afterTest(close);
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, pages, requests, close };
}

export function page(title: string, text: string, links: string[] = []): string {
  const anchors = links.map((href) => `<a href="${href}">more</a>`).join(' ');
  return `<!doctype html><html lang="en"><title>${title}</title><h1>${title}</h1><p>${text}</p>${anchors}`;
}

/** Below the ports that the kernel gives to any socket that asks, so that none is taken in between. */
const FIXED_PORTS = { first: 10_000, end: 32_000 };
let nextPort = randomInt(FIXED_PORTS.first, FIXED_PORTS.end);

/** Ports that were free a moment ago, for services that must know one another before they start. */
export async function freePorts(count: number): Promise<number[]> {
  const ports: number[] = [];
  while (ports.length < count) {
    const port = nextPort++;
    const server = createServer().listen(port, '127.0.0.1');
    if (!(await once(server, 'listening').catch(() => false))) continue;
    await once(server.close(), 'close');
    ports.push(port);
  }
  return ports;
}
