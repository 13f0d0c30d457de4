import { describeCorpus, openCorpus } from '../corpus.ts';
import { chosenEngines } from '../engines/index.ts';
import { applyLoad, countResults, type Endpoint } from '../load/load.ts';
import type { Options } from '../options.ts';
import { type QueryClass, queryClasses } from '../queries.ts';
import {
  formatNumber,
  formatRatio,
  formatRuns,
  percentile,
  printTable,
  repeat,
} from '../report.ts';

/** The shortest run. */
const RUN_MS = 1000;

const BASELINE = 'OpenSearch';
const SNIPPETS = 'OpenSearch, snippets';

interface Cell {
  /** With four clients, for each run. */
  perSecond: number[];
  /** With one client, for each run. */
  p50: number[];
  p99: number[];
  results: number;
}

const requestsOf = (endpoint: Endpoint, { texts, mode }: QueryClass) =>
  texts.map((text) => endpoint.request(text, mode));

async function measure(options: Options, endpoint: Endpoint, requests: Buffer[]): Promise<Cell> {
  // The classes share the patience.
  const limits = { ...options, patienceMs: options.patienceMs / 10 };
  const load = (clients: number) =>
    repeat(limits, () => applyLoad(endpoint, requests, clients, (ms) => ms >= RUN_MS));
  // With snippets it is too slow to time twice, and finds what it finds without.
  const brief = endpoint.name === SNIPPETS;
  if (!brief) await applyLoad(endpoint, requests, 4, (ms) => ms >= RUN_MS);
  const counts = brief ? [] : await countResults(endpoint, requests);
  const single = brief ? [] : await load(1);
  return {
    perSecond: (await load(4)).map(({ perSecond }) => perSecond),
    p50: single.map(({ latencies }) => percentile(latencies, 0.5)),
    p99: single.map(({ latencies }) => percentile(latencies, 0.99)),
    results: counts.reduce((sum, count) => sum + count, 0) / counts.length,
  };
}

/** The top ten over the network. */
export async function searchRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  const classes = await queryClasses(options, corpus);
  /** By endpoint, then in the order of the classes. */
  const cells = new Map<string, Cell[]>();
  for (const engine of chosenEngines(options)) {
    await engine.prepare(options, corpus);
    const { program, endpoints } = await engine.start(options, corpus);
    for (const endpoint of endpoints) {
      const requests = classes.map((queries) => requestsOf(endpoint, queries));
      // An engine's second endpoint finds most of the warming done.
      const first = endpoint === endpoints[0];
      const warming = requests.flatMap((some) => (first ? some : some.slice(0, 40)));
      await applyLoad(endpoint, warming, 4, (ms) => ms >= options.patienceMs / (first ? 3 : 15));
      const column: Cell[] = [];
      for (const some of requests) column.push(await measure(options, endpoint, some));
      cells.set(endpoint.name, column);
    }
    await program.stop();
  }

  const names = [...cells.keys()];
  const ours = names.filter((name) => name.startsWith('Cooper'));
  const timed = names.filter((name) => name !== SNIPPETS);
  const print = (caption: string, key: Exclude<keyof Cell, 'results'>, shown: string[]) => {
    const baselines = [BASELINE, SNIPPETS].filter((name) => shown.includes(name));
    const pairs = baselines.flatMap((peer) => ours.map((name) => [name, peer]));
    printTable(
      caption,
      ['Queries', ...shown, ...pairs.map(([name, peer]) => `${name.split(' ')[1]} ÷ ${peer}`)],
      classes.map((queries, row) => {
        const runs = (name: string) => cells.get(name)![row][key];
        const ratios = pairs.map(([name, peer]) => formatRatio(runs(name), runs(peer)));
        return [queries.name, ...shown.map((name) => formatRuns(runs(name))), ...ratios];
      }),
    );
  };
  const about = `Cooper makes snippets, and a peer only where it says so (${describeCorpus(corpus)})`;
  print(`**Search**, queries/s with 4 clients. ${about}`, 'perSecond', names);
  print('**Search**, p50 in ms with 1 client', 'p50', timed);
  print('**Search**, p99 in ms with 1 client', 'p99', timed);
  printTable(
    '**Search**, mean results a query, of at most ten',
    ['Queries', ...timed],
    classes.map(({ name }, row) => [
      name,
      ...timed.map((endpoint) => formatNumber(cells.get(endpoint)![row].results)),
    ]),
  );
}
