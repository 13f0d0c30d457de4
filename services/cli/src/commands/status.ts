import { describeOutcome } from '@cooper/admin';
import type { BrokenLink, GetStatusResponse } from '@cooper/protos';
import { configOf, type DefineCommand, positiveInteger } from '../command.ts';
import { printOutcomes } from '../summary.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import {
  counted,
  formatBytes,
  formatNumber,
  plain,
  print,
  printJson,
  printTable,
  styled,
} from '../terminal.ts';

export const define: DefineCommand = (command) =>
  command
    .option('--broken <count>', 'how many broken links to list', positiveInteger, 20)
    .option('--json', 'print the GetStatusResponse, with brokenLinks')
    .action((options: { broken: number; json?: boolean }) =>
      withSystem(configOf(command), { services: INDEXING }, async ({ client, signal, started }) => {
        const admin = client('AdminService');
        const status = await admin.getStatus({}, { signal });
        const { links } = await admin.listBrokenLinks({ limit: options.broken + 1 }, { signal });
        const brokenLinks = links.slice(0, options.broken);
        if (options.json) return printJson({ ...status, brokenLinks });
        printStatus(status, started.length === 0);
        printBrokenLinks(brokenLinks);
        if (links.length > options.broken) print('  There are more: see --broken');
      }),
    );

function printStatus(status: GetStatusResponse, running: boolean): void {
  const [frontier, index] = [status.frontier!, status.index!];
  const pages = `${counted(index.documents, 'page')} in ${counted(index.segments, 'segment')}`;
  const waiting = index.pendingBytes ? `, ${formatBytes(index.pendingBytes)} to index` : '';
  const queued = formatNumber(frontier.due + frontier.leased);
  const list = (label: string, items: string[]): string[][] =>
    items.map((item, at) => [at === 0 ? label : '', item]);
  printTable([
    ['State', `${running ? 'running' : 'stopped'}, ${describeWork(status, running)}`],
    ['Index', `${pages}, ${formatBytes(index.indexBytes)}, generation ${index.generation}`],
    ['Repository', formatBytes(index.repositoryBytes) + waiting],
    ['Frontier', `${counted(frontier.known, 'URL')} known, ${queued} to fetch`],
    ...list('Seeds', status.seeds),
    ...list(
      'Removed',
      status.bans.map(({ url, prefix }) => (prefix ? `${url}*` : url)),
    ),
  ]);
  if (frontier.outcomes.length > 0) {
    print(`\n${styled('bold', 'Last visits')}`);
    printOutcomes(frontier);
  }
  const warnings = [
    ...frontier.failedSeeds.map((seed) => `Cannot crawl ${seed.url}: ${describeOutcome(seed)}`),
    ...frontier.warnings,
    ...index.warnings,
  ];
  if (warnings.length > 0) print(`\n${styled('bold', 'Warnings')}`);
  for (const warning of warnings) print(`  ${plain(warning)}`);
}

function describeWork({ frontier, index, finished }: GetStatusResponse, running: boolean): string {
  if (index!.rebuilding) return running ? 'rebuilding' : 'in the middle of a rebuild';
  if (frontier!.due + frontier!.leased > 0) return running ? 'crawling' : 'with pages to fetch';
  if (index!.pendingBytes > 0) return running ? 'indexing' : 'with pages to index';
  return finished || !running ? 'up to date' : 'ranking';
}

function printBrokenLinks(links: BrokenLink[]): void {
  if (links.length > 0) print(`\n${styled('bold', 'Broken links')}`);
  for (const { visit, linkedFrom } of links) {
    print(`  ${plain(`${visit!.url}: ${describeOutcome(visit!)}`)}`);
    for (const url of linkedFrom) print(`    on ${plain(url)}`);
  }
}
