import { factsOf } from '@cooper/admin';
import { configOf, type DefineCommand } from '../command.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { plain, print, printJson, printTable, styled } from '../terminal.ts';

export const define: DefineCommand = (command) =>
  command
    .argument('<url>', 'the page to ask about')
    .option('--json', 'print the InspectResponse')
    .action((url: string, options: { json?: boolean }) =>
      withSystem(configOf(command), { services: INDEXING }, async ({ client, signal }) => {
        const story = await client('AdminService').inspect({ url }, { signal });
        if (options.json) return printJson(story);
        print(styled('bold', story.url));
        print(plain(story.verdict));
        const rows = factsOf(story).flatMap(({ label, values }) =>
          values.map((value, at) => [at === 0 ? label : '', value]),
        );
        if (rows.length > 0) print();
        printTable(rows);
      }),
    );
