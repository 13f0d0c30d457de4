import { UserError } from '@cooper/config';
import { configOf, type DefineCommand } from '../command.ts';
import { dropManual } from '../manual.ts';
import { followProgress } from '../progress.ts';
import { gatherSeeds } from '../seeds.ts';
import { judgeSeeds, printSummary } from '../summary.ts';
import { requireData } from '../system/data-folder.ts';
import { CRAWLING, withSystem } from '../system/system.ts';

export const define: DefineCommand = (command) =>
  command
    .argument('[url...]', 'sites to add; known pages are revisited too')
    .option('--seeds-file <file>', 'a list of more URLs, one a line')
    .action(async (urls: string[]) => {
      const config = configOf(command);
      const seeds = gatherSeeds(config, urls);
      if (seeds.length === 0 && !config.addresses.master) requireData(config);

      const needs = { services: CRAWLING, batch: true, fetches: true };
      await withSystem(config, needs, async (system) => {
        const admin = system.client('AdminService');
        const options = { signal: system.signal, timeoutMs: 600_000 };
        // Before the new seeds, or their first pages would be fetched twice.
        await admin.revisit({ freshMs: performance.now() }, options);
        let banned: string[] = [];
        if (seeds.length > 0) {
          ({ banned } = await admin.addSeeds({ urls: seeds }, options));
          await dropManual(system);
        }
        const status = await followProgress(system);
        const asked = seeds.length > 0 ? seeds : status.seeds;
        if (asked.length === 0) throw new UserError('Nothing to crawl: give a URL');
        const failure = judgeSeeds(status, asked, banned);
        if (!failure || status.index?.documents) printSummary(status, performance.now());
        if (failure) throw failure;
      });
    });
