import { UserError } from '@cooper/config';
import { configOf, type DefineCommand } from '../command.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, print } from '../terminal.ts';
import { addTarget, targetOf } from '../url-target.ts';

export const define: DefineCommand = (command) =>
  addTarget(command, '[url]')
    .option('--refetch', 'store the pages again even if they are unchanged')
    .action((url: string | undefined, options: { prefix?: boolean; refetch?: boolean }) =>
      withSystem(configOf(command), { services: INDEXING }, async ({ client, signal, started }) => {
        const target = { ...targetOf(url ?? '', options), refetch: options.refetch };
        const call = { signal, timeoutMs: 600_000 };
        const { scheduled } = await client('AdminService').revisit(target, call);
        if (url && scheduled === 0) {
          throw new UserError(`${url} is not in the crawl. "cooper inspect" tells why.`);
        }
        const when = started.length === 0 ? 'now' : 'by the next "cooper start" or "cooper crawl"';
        print(`${counted(scheduled, 'URL')} will be fetched ${when}.`);
      }),
    );
