import type { Config } from '@cooper/config';
import { runLoop, startServer } from '@cooper/rpc';
import { tuneForSearching, stopYoungHeapGrowing } from '@cooper/search/tuning';
import { Argument } from 'commander';
import { addListeningOptions, configOf, type DefineCommand } from '../command.ts';
import { gatherSeeds } from '../seeds.ts';
import { withSecret } from '../system/data-folder.ts';
import type { Host } from '../system/host.ts';
import { Lifetime } from '../system/lifetime.ts';
import { serveMetrics } from '../system/metrics.ts';
import { type Role, ROLES } from '../system/services.ts';
import { startHost } from '../system/system.ts';

/** Keeps trying, since the storeserver may start later than the master. */
async function addSeeds(host: Host, urls: string[], signal: AbortSignal): Promise<void> {
  const added = new AbortController();
  await runLoop('Adding the seeds', host.log, AbortSignal.any([signal, added.signal]), async () => {
    await host.client('AdminService').addSeeds({ urls }, { signal });
    added.abort();
  });
}

export const define: DefineCommand = (command) =>
  addListeningOptions(command)
    .addArgument(new Argument('<service>').choices(ROLES.toSorted()))
    .action(async (role: Role) => {
      if (role === 'searcher') {
        stopYoungHeapGrowing();
        tuneForSearching();
      }
      const settings = configOf(command);
      const log: Config['log'] = { level: 'info', format: 'json', ...settings.log };
      const seeds = role === 'master' ? gatherSeeds(settings) : [];
      // Each thread holds its own view of the index, and here there are replicas to add instead.
      const search = { threads: 1, ...settings.search };
      const config = withSecret({ ...settings, log, search }, { create: true });

      const lifetime = new Lifetime();
      await lifetime.serve(async () => {
        const host = await startHost(lifetime, { config, roles: [role] });
        const { grpcPort: port, tls } = config;
        const server = await startServer({
          service: host.dispatchers,
          host: config.host,
          port,
          tls,
          replica: role === 'searcher',
        });
        lifetime.defer(server.stop);
        await serveMetrics(lifetime, config, host);
        const { address } = server;
        host.log.info({ service: role, address, url: host.url }, `Listening on ${address}`);
        if (seeds.length > 0) await addSeeds(host, seeds, lifetime.signal);
      });
    });
