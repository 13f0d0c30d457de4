// The entry of the thread on which `cooper start` answers searches, so that no crawl delays them.
import { parentPort, workerData } from 'node:worker_threads';
import { Dispatcher, forwardTo, type RunningServer, startServer } from '@cooper/rpc';
import { useWorkers } from '@cooper/workers';
import { Host } from './system/host.ts';
import { readAll } from './system/metrics.ts';
import { SERVING } from './system/services.ts';
import type { ServingData, ServingOrder, ServingReport } from './system/serving.ts';

const { config, neighbours } = workerData as ServingData;
const report = (message: ServingReport): void => parentPort!.postMessage(message);
const fail = ({ name, message, stack }: Error): void =>
  report({ failure: { name, message, stack } });

// Stored pages are parsed off this thread too. A worker starts only when one is asked for.
useWorkers(new URL('./worker.js', import.meta.url));

const host = new Host({ config, roles: SERVING, neighbours, fail });
const servers: RunningServer[] = [];

async function start(): Promise<void> {
  await host.start();
  const handlers = { AdminService: forwardTo(host.client('AdminService')) };
  const admin = new Dispatcher({ handlers }, { access: host.access, log: host.log });
  const { grpcPort: port, tls } = config;
  servers.push(
    await startServer({ service: [...host.dispatchers, admin], host: config.host, port, tls }),
  );
  // For commands on this machine, which then need not trust the certificate.
  servers.push(await startServer({ service: host.dispatchers, bare: true }));
  const [grpc, local] = servers.map(({ address }) => address);
  report({ listening: { url: host.url!, grpc, local } });
}

const started = start().catch(fail);

async function obey(order: ServingOrder): Promise<void> {
  await started;
  if (order === 'metrics') return report({ metrics: await readAll(host.registries) });
  await Promise.all(servers.map((server) => server.stop()));
  await host.stop();
  process.exit();
}

parentPort!.on('message', (order: ServingOrder) => void obey(order).catch(fail));
