import { UserError } from '@cooper/config';
import { cleanUp } from '../support/index.ts';
import { openCorpus } from './corpus.ts';
import { chosenEngines } from './engines/index.ts';
import { openXapian, XAPIAN_HEADER } from './engines/xapian.ts';
import { isChosen, type Options, parseOptions, USAGE } from './options.ts';
import { queryClasses } from './queries.ts';
import { secondsOf } from './report.ts';
import { busyRow } from './rows/busy.ts';
import { crawlRow } from './rows/crawl.ts';
import { footprintRow } from './rows/footprint.ts';
import { importRow } from './rows/import.ts';
import { libraryRow } from './rows/library.ts';
import { searchRow } from './rows/search.ts';
import { wideRow } from './rows/wide.ts';
import { describeSetting } from './setting.ts';

type Row = (options: Options) => Promise<void>;

const ROWS: Record<string, Row> = {
  search: searchRow,
  library: libraryRow,
  import: importRow,
  crawl: crawlRow,
  footprint: footprintRow,
  busy: busyRow,
  wide: wideRow,
};

async function prepare(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  await queryClasses(options, corpus);
  for (const engine of chosenEngines(options)) await engine.prepare(options, corpus);
  if (isChosen(options, 'Xapian', XAPIAN_HEADER)) await openXapian(options, corpus);
}

function report(error: unknown): void {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const options = parseOptions();
  const rows: Record<string, Row> = { ...ROWS, prepare };
  const names = options.rows.length > 0 ? options.rows : Object.keys(ROWS);
  if (!names.every((name) => Object.hasOwn(rows, name))) throw new UserError(USAGE);
  console.log(describeSetting(options));
  for (const name of names) {
    // One row's failure does not cost the others.
    const seconds = await secondsOf(() => rows[name](options).catch(report).finally(cleanUp));
    console.error(`(${name} took ${Math.round(seconds)} s)`);
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void cleanUp().finally(() => process.exit(1)));
}
await main().catch(report);
