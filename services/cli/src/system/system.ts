import type { Config } from '@cooper/config';
import { type Logger, type ServiceContext, startServer } from '@cooper/rpc';
import { splitJob } from '@cooper/indexing/jobs';
import { useWorkers } from '@cooper/workers';
import { rememberSettings, requireSameCrawling } from '../last-settings.ts';
import { prepareDataFolder, requireData, withSecret } from './data-folder.ts';
import { Host, type HostOptions } from './host.ts';
import { Lifetime } from './lifetime.ts';
import { advertise, findRunning, lockedError } from './running.ts';
import { addressKey, allAt, CRAWLING, type Role } from './services.ts';
import { FRUGAL_HELD_BYTES, keepHeapsSmall, tuneForBatch } from './tuning.ts';

export { CRAWLING, INDEXING } from './services.ts';

/** What a command works with, wherever the services run. */
export interface System {
  config: Config;
  log: Logger;
  client: ServiceContext['client'];
  /** Aborts on Ctrl-C or a service's failure. Pass it to calls that wait. */
  signal: AbortSignal;
  /** The services that were started for this command. Empty against a running system. */
  started: Role[];
}

export interface Needs {
  /** The services to start, where no running system has them. */
  services: Role[];
  /** For a long job. It makes the data folder, and other commands can reach it meanwhile. */
  batch?: boolean;
  /** It has pages fetched, so a running system must have the `crawl` settings that it was given. */
  fetches?: boolean;
}

/**
 * Starts services on the main thread, to be stopped at the end of `lifetime`. `indexing` says that
 * pages are about to come, and `frugal` that heavy jobs are to take turns.
 */
export async function startHost(
  lifetime: Lifetime,
  options: Omit<HostOptions, 'fail'>,
  { indexing = false, frugal = false } = {},
): Promise<Host> {
  const { threads } = options.config.index;
  if (!indexing) keepHeapsSmall();
  const workers = useWorkers(
    new URL('./worker.js', import.meta.url),
    frugal ? { sharedThreads: threads, heldBytes: FRUGAL_HELD_BYTES } : {},
  );
  // They load while the services start.
  if (indexing) workers.prepare(splitJob, threads);
  const host = new Host({ ...options, fail: lifetime.fail });
  lifetime.defer(() => host.stop());
  await host.start();
  return host;
}

/** Serves a host on a free loopback port, and returns its address. The secret guards it. */
export async function serveLocally(lifetime: Lifetime, host: Host): Promise<string> {
  const server = await startServer({ service: host.dispatchers, bare: true });
  // The services first, since a drain would cut them off from one another all at once.
  lifetime.defer(() => host.stop().then(server.stop));
  return server.address;
}

/**
 * Runs `body` against the running system, found through `addresses` or the data folder. What that
 * lacks is started in this process, and stopped afterwards. Rejects with a `UserError` where the
 * data folder is missing, locked or unwritable, or on Ctrl-C.
 */
export async function withSystem<T>(
  settings: Config,
  { services, batch = false, fetches = false }: Needs,
  body: (system: System) => Promise<T>,
): Promise<T> {
  const running = await findRunning(settings);
  if (batch && running && !running.lasting) throw lockedError(settings, running);
  if (fetches && running) requireSameCrawling(settings);
  const neighbours = running?.addresses ?? {};
  // Crawlers, indexers and sorters have no address: they are wherever the master is.
  const isElsewhere = (role: Role): boolean => {
    const key = CRAWLING.includes(role) ? 'master' : addressKey(role);
    return Boolean(neighbours[key] || settings.addresses[key]);
  };
  const roles = services.filter((role) => !isElsewhere(role));
  const owns = batch && roles.includes('master');
  if (!owns && roles.length > 0) requireData(settings);
  if (roles.includes('master')) prepareDataFolder(settings);
  const config = withSecret(settings, { create: owns });

  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const host = await startHost(
      lifetime,
      { config: owns ? tuneForBatch(config) : config, roles, neighbours },
      { indexing: owns },
    );
    if (owns) {
      rememberSettings(config);
      const address = await serveLocally(lifetime, host);
      lifetime.defer(advertise(config, false, allAt(roles, address)));
    }
    const { signal } = lifetime;
    signal.throwIfAborted();
    const stopped = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
    const system = { config, log: host.log, client: host.client, signal, started: roles };
    return Promise.race([body(system), stopped]);
  });
}
