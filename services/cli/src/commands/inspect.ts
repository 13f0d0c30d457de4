import { describeOutcome } from '@cooper/admin';
import type { InspectResponse, LinkReport, Source } from '@cooper/protos';
import { configOf, type DefineCommand } from '../command.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, plain, print, printJson, printTable, styled } from '../terminal.ts';

const SOURCES: Record<Source, string> = {
  SOURCE_UNSPECIFIED: '',
  SOURCE_SEED: 'as a seed',
  SOURCE_LINK: 'by a link',
  SOURCE_REDIRECT: 'by a redirect',
  SOURCE_SITEMAP: 'in a sitemap',
  SOURCE_IMPORT: 'by an import',
};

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
        const rows = factsOf(story);
        if (rows.length > 0) print();
        printTable(rows);
      }),
    );

function factsOf({ document, ...story }: InspectResponse): string[][] {
  const [visit, links] = [story.visit!, story.links!];
  const stored = document?.repositoryFile ? document : undefined;
  const facts: Record<string, (string | 0 | undefined)[]> = {
    Title: [document?.title],
    Found: [describeSource(links)],
    'Last visit': [visit.lastVisitMs && `${time(visit.lastVisitMs)}: ${describeOutcome(visit)}`],
    'Next visit': [visit.nextVisitMs && time(visit.nextVisitMs)],
    'Stored copy': [stored && `${time(stored.version / 1000)}, ${counted(stored.words, 'word')}`],
    Note: [links.remark],
    'Duplicate of': [links.duplicateOf],
    PageRank: [links.rank && `${links.rank.toPrecision(3)} times the mean`],
    Anchors: links.anchors.map(({ text, pages }) => `"${text}" on ${counted(pages, 'page')}`),
    'Linked from': [links.inlinks && counted(links.inlinks, 'page'), ...links.linkedFrom],
    DocID: [links.docId && `${links.docId}`],
  };
  return Object.entries(facts).flatMap(([label, values]) =>
    values.filter(Boolean).map((value, at) => [at === 0 ? label : '', `${value}`]),
  );
}

function describeSource({ source, referrer }: LinkReport): string {
  return referrer ? `${SOURCES[source]}: ${referrer}` : SOURCES[source];
}

const time = (ms: number): string =>
  `${new Date(ms).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
