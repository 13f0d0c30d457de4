import { addListeningOptions, configOf, type DefineCommand } from '../command.ts';
import { rememberSettings } from '../last-settings.ts';
import { offerManual } from '../manual.ts';
import { followProgress } from '../progress.ts';
import { gatherSeeds } from '../seeds.ts';
import { judgeSeeds, printSummary } from '../summary.ts';
import { prepareDataFolder, withSecret } from '../system/data-folder.ts';
import { Lifetime } from '../system/lifetime.ts';
import { serveMetrics } from '../system/metrics.ts';
import { advertise, findRunning, lockedError } from '../system/running.ts';
import { allAt, CRAWLING, SERVING } from '../system/services.ts';
import { startServing } from '../system/serving.ts';
import { serveLocally, startHost } from '../system/system.ts';
import { SERVING_DEFAULTS, startAhead } from '../system/tuning.ts';
import { printNote, printTable } from '../terminal.ts';

export const define: DefineCommand = (command) =>
  addListeningOptions(command)
    .argument('[url...]', 'sites to add')
    .option('--seeds-file <file>', 'a list of more URLs, one a line')
    .action(async (urls: string[]) => {
      const settings = configOf(command, SERVING_DEFAULTS);
      const seeds = gatherSeeds(settings, urls);
      const running = await findRunning(settings);
      if (running) throw lockedError(settings, running);
      prepareDataFolder(settings);
      const config = withSecret(settings, { create: true });

      const lifetime = new Lifetime();
      await lifetime.serve(async () => {
        const host = await startHost(lifetime, { config, roles: CRAWLING }, { frugal: true });
        rememberSettings(configOf(command));
        const neighbours = allAt(CRAWLING, await serveLocally(lifetime, host));
        const serving = await startAhead(() => startServing(lifetime, { config, neighbours }));
        await serveMetrics(lifetime, config, host, serving.readMetrics);
        lifetime.defer(
          advertise(config, true, { ...neighbours, ...allAt(SERVING, serving.local) }),
        );
        const { signal } = lifetime;
        const system = { config, log: host.log, client: host.client, signal, started: CRAWLING };
        let banned: string[] = [];
        if (seeds.length > 0) {
          ({ banned } = await host.client('AdminService').addSeeds({ urls: seeds }, { signal }));
        }
        printTable([
          ['Search page', serving.url],
          ['gRPC', serving.grpc],
          ['Data', config.data],
        ]);

        if (await offerManual(system, serving.url)) {
          printNote("No site yet, so this searches Cooper's manual. Add one with: cooper add URL");
        }
        const status = await followProgress(system);
        const failure = judgeSeeds(status, seeds, banned);
        // What is already indexed is served even while its site is down.
        if (failure && !status.index?.documents) throw failure;
        if (failure) printNote(`warning: ${failure.message}`);
        printSummary(status, performance.now());
      });
    });
