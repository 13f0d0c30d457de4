import { UserError } from '@cooper/config';
import { configOf, type DefineCommand } from '../command.ts';
import { gatherSeeds } from '../seeds.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, print, printNote } from '../terminal.ts';

export const define: DefineCommand = (command) =>
  command
    .argument('[url...]', 'sites to crawl')
    .option('--seeds-file <file>', 'a list of more URLs, one a line')
    .action(async (given: string[]) => {
      const config = configOf(command);
      const urls = gatherSeeds({ ...config, seeds: [] }, given);
      if (urls.length === 0) throw new UserError('Nothing to add: give a URL');
      const needs = { services: INDEXING, fetches: true };
      await withSystem(config, needs, async ({ client, signal, started }) => {
        const { banned } = await client('AdminService').addSeeds({ urls }, { signal });
        for (const url of banned) {
          printNote(`warning: ${url} is removed, and stays so until "cooper remove --undo"`);
        }
        const next = started.length === 0 ? '' : ' Run "cooper start" or "cooper crawl" to fetch.';
        print(`Added ${counted(urls.length, 'seed')}.${next}`);
      });
    });
