import { isDeepStrictEqual } from 'node:util';
import { connect } from '@cooper/rpc';
import {
  cleanUp,
  cooper,
  type CooperProcess,
  page,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';
import { startSearchers } from '../support/searchers.ts';

const CLIENTS = 4;

afterAll(cleanUp);

const warningsOf = ({ stdout, stderr }: CooperProcess) =>
  (stdout + stderr).match(/Answering without.*/g) ?? [];

test('with two shards of two replicas under load, losing each in turn fails no search', async () => {
  const data = temporaryFolder();
  const pages = Array.from({ length: 100 }, (_, i) => [
    `${i}.html`,
    page(`Page ${i}`, `${'tea '.repeat(1 + (i % 9))} number ${i}`),
  ]);
  await cooper([
    'import',
    temporaryFolder(Object.fromEntries(pages)),
    '--base-url',
    'http://site.test/',
    '--data',
    data,
  ]);
  const env = { COOPER_SEARCH_TIMEOUT_MS: '10000' };
  const { searchers, start, client } = await startSearchers(data, { shards: 2, replicas: 2, env });
  await waitFor(async () => !(await client.search('tea')).partial);
  const { results } = await client.search('tea');

  const faults: string[] = [];
  const warnings: string[] = [];
  const load = new AbortController();
  let answered = 0;
  const clients = Array.from({ length: CLIENTS }, async () => {
    for (; !load.signal.aborted; answered++) {
      const response = await client.search('tea').catch((error: Error) => error);
      if (response instanceof Error) faults.push(response.message);
      else if (!isDeepStrictEqual(response.results, results)) faults.push(response.partialReason);
    }
  });
  const moreSearches = (count = 100, goal = answered + count) => waitFor(() => answered >= goal);

  /** Its peers reconnect within a second of its return, and only then may its twin go. */
  async function rejoined(searcher: (typeof searchers)[number]) {
    const replica = connect('SearchService', searcher.address);
    const dead = () => (searcher.child.exitCode ?? searcher.child.signalCode) !== null;
    await waitFor(() => dead() || replica.search({ query: 'tea' }));
    if (dead()) throw new Error(`A searcher died: ${searcher.stderr}`);
    replica.close();
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }

  try {
    for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
      for (const [i, searcher] of searchers.entries()) {
        warnings.push(...warningsOf(searcher));
        await searcher.stop(signal);
        await moreSearches();
        searchers[i] = await start(searcher.port);
        await rejoined(searchers[i]);
      }
    }
    const [hung, twin] = searchers;
    hung.child.kill('SIGSTOP');
    await moreSearches();
    hung.child.kill('SIGCONT');
    await rejoined(hung);
    await twin.stop('SIGKILL');
    await moreSearches();
  } finally {
    load.abort();
    await Promise.all(clients);
  }
  console.log(`${answered} searches, ${faults.length} failed or incomplete`);
  expect([...faults.slice(0, 3), ...warnings, ...searchers.flatMap(warningsOf)]).toEqual([]);
}, 180_000);
