import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError } from '@cooper/config';

export const USAGE = `Usage: npm run bench -- [ROW...] [OPTION...]

Rows: import crawl search library footprint busy wide (default: all), or prepare, which only
builds the indexes that the rows keep.

  --corpus DIR         one folder a site (default: $TEST_SITES)
  --sites A,B          the sites to use (default: all)
  --crawl-sites A,B    the sites of the crawl row (default: the same)
  --judged DIR         judged queries, as SITE.tsv (default: $TEST_DATA/queries)
  --peers DIR          where the peers are installed (default: $BENCH_PEERS)
  --only A,B           the engines to run, such as cooper,xapian (default: all installed)
  --work DIR           where pages and indexes are kept between runs
  --runs N             repeats of each measurement (default: 3)
  --patience SECONDS   no repeat starts once a measurement has taken this long (default: 30)`;

export interface Options {
  rows: string[];
  corpus: string;
  sites: string[];
  crawlSites: string[];
  judged?: string;
  peers: string;
  only?: string[];
  work: string;
  runs: number;
  patienceMs: number;
}

export function parseOptions(): Options {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      corpus: text,
      sites: text,
      'crawl-sites': text,
      judged: text,
      peers: text,
      only: text,
      work: text,
      runs: text,
      patience: text,
      help: { type: 'boolean' },
    },
  });
  const { TEST_SITES, TEST_DATA, BENCH_PEERS, INIT_CWD = '' } = process.env;
  const corpus = values.corpus ?? TEST_SITES;
  if (values.help || corpus === undefined) throw new UserError(USAGE);
  const path = (given: string) => resolve(INIT_CWD, given);
  if (!existsSync(path(corpus))) throw new UserError(`There is no folder ${corpus}`);

  const present = readdirSync(path(corpus), { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  const sites = (values.sites?.split(',') ?? present).toSorted();
  const crawlSites = values['crawl-sites']?.split(',').toSorted() ?? sites;
  const missing = [...sites, ...crawlSites].find((site) => !present.includes(site));
  if (missing) throw new UserError(`There is no site ${missing} in ${corpus}`);
  const [runs, patience] = [Number(values.runs ?? 3), Number(values.patience ?? 30)];
  if (!(runs >= 1 && patience > 0)) throw new UserError('--runs and --patience must be above zero');

  const judged = values.judged ?? (TEST_DATA && join(TEST_DATA, 'queries'));
  const work = path(values.work ?? join(tmpdir(), 'cooper-bench'));
  return {
    rows: positionals,
    corpus: path(corpus),
    sites,
    crawlSites,
    judged: judged && path(judged),
    peers: path(values.peers ?? BENCH_PEERS ?? join(work, 'peers')),
    only: values.only?.toLowerCase().split(','),
    work,
    runs,
    patienceMs: patience * 1000,
  };
}

/** Whether an engine is to run. Says so where it is wanted but its `program` is not installed. */
export function isChosen({ only }: Options, name: string, program?: string): boolean {
  if (only && !only.includes(name.toLowerCase())) return false;
  if (program === undefined || existsSync(program)) return true;
  console.error(`Skipping ${name}: there is no ${program}`);
  return false;
}
