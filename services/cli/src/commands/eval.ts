import { type Config, UserError } from '@cooper/config';
import {
  type Change,
  compare,
  type Evaluation,
  groupJudgments,
  type JudgedQuery,
  type Measures,
  readJudgedQueries,
  readWeights,
  TestBed,
} from '@cooper/evaluation';
import type { Judgment } from '@cooper/protos';
import { configOf, type DefineCommand, userPath } from '../command.ts';
import { requireData } from '../system/data-folder.ts';
import { counted, print, printJson, printNote, printTable } from '../terminal.ts';

interface Options {
  weights?: string;
  baseUrl?: string;
  json?: boolean;
}

const MEASURES: [keyof Measures, string][] = [
  ['mrrAt10', 'MRR@10'],
  ['successAt1', 'success@1'],
  ['ndcgAt10', 'nDCG@10'],
  ['map', 'MAP'],
];

/** In a deployment they lie on a volume that only `web` has. */
async function storedJudgments(config: Config): Promise<Judgment[]> {
  if (!config.addresses.web) return (await import('@cooper/feedback')).readJudgments(config.data);
  const { withSystem } = await import('../system/system.ts');
  return withSystem(config, { services: [] }, async ({ client, signal }) => {
    const all: Judgment[] = [];
    for (;;) {
      const { judgments } = await client('FeedbackService').listJudgments(
        { offset: all.length },
        { signal },
      );
      if (judgments.length === 0) return all;
      all.push(...judgments);
    }
  });
}

async function storedQueries(config: Config): Promise<JudgedQuery[]> {
  const judgments = await storedJudgments(config);
  if (judgments.length === 0) {
    throw new UserError(
      'No judgments are stored: give a file of judged queries, or mark results on the search page',
    );
  }
  return groupJudgments(
    judgments.map(({ query, url, verdict }) => ({ query, url, good: verdict === 'VERDICT_GOOD' })),
  );
}

function printMeasures(first: Evaluation, second?: Evaluation): void {
  const rows = MEASURES.map(([key, name]) => {
    if (!second) return [name, first[key].toFixed(3)];
    const change = second[key] - first[key];
    return [
      name,
      first[key].toFixed(3),
      second[key].toFixed(3),
      `${change < 0 ? '' : '+'}${change.toFixed(3)}`,
    ];
  });
  printTable(second ? [['', 'before', 'after', 'change'], ...rows] : rows);
}

function printChanges(heading: string, changes: Change[]): void {
  const list = (ranks: number[]): string => ranks.slice(0, 5).join(',') || '-';
  print(`\n${heading}: ${counted(changes.length, 'query', 'queries')}`);
  const rows = changes.map(({ query, before, after }) => {
    const [wrongBefore, wrongAfter] = [list(before.wrongRanks), list(after.wrongRanks)];
    const wrong =
      wrongBefore === wrongAfter ? '' : `  (pages judged bad: ${wrongBefore} → ${wrongAfter})`;
    return [list(before.ranks), '→', list(after.ranks), query + wrong];
  });
  printTable(rows, '  ');
}

export const define: DefineCommand = (command) =>
  command
    .argument(
      '[file]',
      'lines of a query, a tab and its right pages (default: the stored judgments)',
    )
    .option('--weights <file>', 'compare with these weights, and list the queries that moved')
    .option(
      '--base-url <url>',
      'what paths are relative to (default: where most of them are indexed)',
    )
    .option('--json', 'print the measures, and the ranks of every query')
    .action(async (file: string | undefined, options: Options) => {
      const config = configOf(command);
      const weights =
        options.weights === undefined ? undefined : readWeights(userPath(options.weights));
      requireData(config);
      const judged =
        file === undefined ? await storedQueries(config) : readJudgedQueries(userPath(file));

      const bed = new TestBed(config, judged, options.baseUrl);
      const { baseUrl, missing } = bed.located;
      if (missing.length > 0) {
        printNote(
          `Not in the index, so never found: ${counted(missing.length, 'judged page')}, such as ${missing[0]}`,
        );
      }
      const second = weights && (await bed.run(weights));
      const first = await bed.run();
      bed.close();

      const moved = second && compare(first, second);
      if (options.json)
        return printJson({
          baseUrl,
          missing,
          ...first,
          compared: second && { ...second, ...moved },
        });
      print(
        `${counted(first.queries, 'query', 'queries')}${baseUrl && `, with paths under ${baseUrl}`}`,
      );
      printMeasures(first, second);
      if (!moved) return;
      printChanges('Better', moved.better);
      printChanges('Worse', moved.worse);
    });
