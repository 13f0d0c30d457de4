import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Config } from '@cooper/config';
import { listenError } from '@cooper/rpc';
import { AggregatorRegistry, collectDefaultMetrics, Registry } from 'prom-client';
import type { Host } from './host.ts';
import type { Lifetime } from './lifetime.ts';

/** One registry's metrics as plain data, which can pass between threads. */
export type Reading = Awaited<ReturnType<Registry['getMetricsAsJSON']>>;

export function readAll(registries: Registry[]): Promise<Reading[]> {
  return Promise.all(registries.map((registry) => registry.getMetricsAsJSON()));
}

/**
 * Serves `/metrics` and `/healthz`, where `metricsPort` is set. `readMore` gives the metrics of
 * other threads. Throws a `UserError` if the port is in use.
 */
export async function serveMetrics(
  lifetime: Lifetime,
  { host, metricsPort }: Config,
  services: Host,
  readMore = async (): Promise<Reading[]> => [],
): Promise<void> {
  if (metricsPort === undefined) return;
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  const render = async (): Promise<string> =>
    AggregatorRegistry.aggregate([
      ...(await readAll([ofProcess, ...services.registries])),
      ...(await readMore()),
    ]).metrics();

  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/healthz') return void response.writeHead(services.ready ? 200 : 503).end();
    if (path !== '/metrics') return void response.writeHead(404).end();
    render().then(
      (text) => response.writeHead(200, { 'content-type': ofProcess.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(metricsPort, host), 'listening').catch((error: Error) => {
    throw listenError(error, host, metricsPort, '--metrics-port');
  });
  lifetime.defer(() => server.close().closeAllConnections());
}
