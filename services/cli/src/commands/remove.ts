import { configOf, type DefineCommand } from '../command.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, plain, print } from '../terminal.ts';
import { addTarget, targetOf } from '../url-target.ts';

export const define: DefineCommand = (command) =>
  addTarget(command, '<url>')
    .option('--undo', 'lift the ban, and put the pages back')
    .action((url: string, options: { prefix?: boolean; undo?: boolean }) =>
      withSystem(configOf(command), { services: INDEXING }, async ({ client, signal }) => {
        const { undo } = options;
        const { pages, seeds, pagesBelow } = await client('AdminService').remove(
          { ...targetOf(url, options), undo },
          // Putting pages back means indexing them again.
          { signal, timeoutMs: 3_600_000 },
        );
        print(
          undo
            ? `Put back ${counted(pages, 'page')}. Any whose stored copy was erased returns with the next crawl or import.`
            : `Removed ${counted(pages, 'page')}. The ban lasts until "cooper remove --undo".`,
        );
        for (const seed of seeds) print(`${undo ? 'Restored' : 'Dropped'} the seed ${plain(seed)}`);
        if (pagesBelow > 0) {
          print(`Add --prefix to remove the ${counted(pagesBelow, 'page')} under it as well.`);
        }
      }),
    );
