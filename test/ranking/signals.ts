// Prints how well the default weights rank, and what is lost when each signal is turned off.

import { basename, resolve } from 'node:path';
import { configSchema } from '@cooper/config';
import { type QueryOutcome, readJudgedQueries, TestBed } from '@cooper/evaluation';
import { printTable } from '../bench/report.ts';

const zero = (...names: string[]) => Object.fromEntries(names.map((name) => [name, 0]));
const NEAR = ['nearBody', 'nearHeading', 'nearTitle', 'nearId', 'nearAnchor'];
const NAMES = ['nameHeading', 'nameTitle', 'nameId', 'nameAnchor'];

const SIGNALS: Record<string, Record<string, number>> = {
  'Body text': zero('body', 'nearBody'),
  'Strong text': zero('strong'),
  'Headings and terms': zero('term', 'heading', 'mainHeading', 'nearHeading', 'nameHeading'),
  'Title and URL': zero('title', 'url', 'nearTitle', 'nameTitle'),
  'Element ids': zero('id', 'nearId', 'nameId'),
  'Anchor text': zero('anchor', 'nearAnchor', 'nameAnchor'),
  Proximity: zero(...NEAR),
  Names: zero(...NAMES),
  PageRank: zero('rank'),
  'Preferring the typed form': { otherForm: 1, identifierPart: 1 },
  'Discounting link text and chrome': { linkHit: 1, chrome: 1 },
  'Page length': zero('length'),
};

const pairs = process.argv.slice(2).map((argument) => argument.split('='));
if (pairs.length === 0 || pairs.some((pair) => pair.length !== 2)) {
  console.error('Usage: npm run signals -- DATA_FOLDER=JUDGED.tsv ...');
  process.exit(1);
}

const path = (given: string) => resolve(process.env.INIT_CWD ?? '', given);
const sets = pairs.map(([data, file]) => {
  const bed = new TestBed(configSchema.parse({ data: path(data) }), readJudgedQueries(path(file)));
  return { name: basename(file, '.tsv'), bed };
});

const mean = (outcomes: QueryOutcome[], measure: 'mrrAt10' | 'ndcgAt10' | 'successAt1') =>
  outcomes.reduce((sum, outcome) => sum + outcome[measure], 0) / outcomes.length;

const rows: string[][] = [];
const baselines: number[] = [];
for (const { name, bed } of sets) {
  const { outcomes, mrrAt10 } = await bed.run();
  const halves = [0, 1].map((half) => outcomes.filter((_, line) => line % 2 === half));
  const figures = (['mrrAt10', 'ndcgAt10'] as const).flatMap((measure) =>
    [outcomes, ...halves].map((some) => mean(some, measure)),
  );
  rows.push([name, ...[mean(outcomes, 'successAt1'), ...figures].map((value) => value.toFixed(3))]);
  baselines.push(mrrAt10);
}
printTable(
  'Default weights',
  [
    'Queries',
    'Success@1',
    'MRR@10',
    'odd lines',
    'even lines',
    'nDCG@10',
    'odd lines',
    'even lines',
  ],
  rows,
);

const losses: string[][] = [];
for (const [signal, weights] of Object.entries(SIGNALS)) {
  const row = [signal];
  for (const [i, { bed }] of sets.entries()) {
    const change = (await bed.run(weights)).mrrAt10 - baselines[i];
    row.push(change.toLocaleString('en', { minimumFractionDigits: 3, signDisplay: 'exceptZero' }));
  }
  losses.push(row);
}
printTable('Change in MRR@10', ['Turned off', ...sets.map(({ name }) => name)], losses);
for (const { bed } of sets) bed.close();
