import { CooperProcess } from './cooper.ts';
import { freePorts } from './site.ts';

const ADDRESSED = [
  'storeserver',
  'url-server',
  'url-resolver',
  'master',
  'searcher',
  'adserver',
  'web',
];

/** One of each service that takes a URL to the index. */
export const PIPELINE = [
  'storeserver',
  'url-server',
  'url-resolver',
  'master',
  'indexer',
  'sorter',
  'crawler',
];

/** Services as separate processes on one data folder. None runs until `serve` is called. */
export async function planDeployment(data: string, settings: NodeJS.ProcessEnv = {}) {
  const ports = await freePorts(ADDRESSED.length);
  /** Pass it to commands, so that they use the deployment. */
  const env: NodeJS.ProcessEnv = { COOPER_DATA: data, COOPER_HTTP_PORT: '0', ...settings };
  ADDRESSED.forEach((service, index) => {
    const name = service.toUpperCase().replace('-', '_');
    env[`COOPER_ADDRESSES_${name}`] ??= `127.0.0.1:${ports[index]}`;
  });

  /** Starts a service, or starts it again at the same address. Resolves once it listens. */
  async function serve(service: string, more: NodeJS.ProcessEnv = {}) {
    const port = String(ports[ADDRESSED.indexOf(service)] ?? 0);
    const started = new CooperProcess(['serve', service], {
      env: { ...env, COOPER_GRPC_PORT: port, ...more },
    });
    const [line] = await started.printed(/^.*"Listening on .*$/m);
    return Object.assign(started, JSON.parse(line) as { address: string; url?: string });
  }
  return { env, serve };
}
