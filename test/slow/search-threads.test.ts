import type { SearchRequestInput } from '@cooper/protos';
import { connect, status } from '@cooper/rpc';
import {
  cleanUp,
  cooper,
  CooperProcess,
  freePorts,
  page,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';

const AT_ONCE = 24;
const REQUESTS: SearchRequestInput[] = [
  { query: 'tea' },
  { query: 'tea number 7', explain: true },
  { query: 'nmuber' },
  { query: '"tea number"', limit: 100, countSites: true },
  { query: 'tea cake' },
  { query: 'num', prefix: true },
];

afterAll(cleanUp);

const importPages = (data: string, pages: Record<string, string>, site: string) =>
  cooper(['import', temporaryFolder(pages), '--base-url', `http://${site}/`, '--data', data]);

test.each([1, 2])(
  'threads under load answer as one does, over %i shards',
  async (shards) => {
    const data = temporaryFolder();
    const pages = Array.from({ length: 100 }, (_, i) => [
      `${i}.html`,
      page(`Page ${i}`, `${'tea '.repeat(1 + (i % 9))} number ${i}`),
    ]);
    await importPages(data, Object.fromEntries(pages), 'site.test');
    const [grpcPort, metricsPort] = await freePorts(2);
    const address = `127.0.0.1:${grpcPort}`;
    // Any searcher answers for any shard, so this one can be its own peer.
    const peers = shards > 1 ? [`--set=search.shardAddresses=${address},${address}`] : [];
    const searcher = new CooperProcess([
      'serve',
      'searcher',
      `--data=${data}`,
      `--grpc-port=${grpcPort}`,
      `--metrics-port=${metricsPort}`,
      '--set=search.threads=3',
      '--set=search.timeoutMs=30000',
      ...peers,
    ]);
    await searcher.printed(/Listening on/);
    const client = connect('SearchService', address);
    const metric = async (name: string): Promise<number> => {
      const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      const lines = text.split('\n').filter((line) => line.startsWith(`${name}{`));
      return lines.reduce((sum, line) => sum + Number(line.split(' ')[1]), 0);
    };
    let searches = 0;
    const search = async (request: SearchRequestInput) => {
      const response = await client.search(request);
      searches++;
      return { ...response, elapsedMs: 0, nextPageToken: response.nextPageToken !== '' };
    };
    const crowd = <T>(ask: (i: number) => Promise<T>): Promise<T[]> =>
      Promise.all(Array.from({ length: AT_ONCE }, (_, i) => ask(i)));

    const alone = [];
    for (const request of REQUESTS) alone.push(await search(request));
    const completions = await client.suggest({ query: 'tea nu' });
    expect(await metric('cooper_search_threads')).toBe(1);

    const expected = Array.from({ length: AT_ONCE }, (_, i) => alone[i % alone.length]);
    const searchAll = async () =>
      expect(await crowd((i) => search(REQUESTS[i % REQUESTS.length]))).toEqual(expected);
    while ((await metric('cooper_search_threads')) < 3) await searchAll();
    await searchAll();
    for (const each of await crowd(() => client.suggest({ query: 'tea nu' })))
      expect(each).toEqual(completions);
    const refusals = await crowd(() =>
      search({ query: 'tea', limit: 101 }).catch(({ code }) => code),
    );
    expect(new Set(refusals)).toEqual(new Set([status.INVALID_ARGUMENT]));

    // Once one answer has had a new page, every later answer has it.
    await importPages(data, { 'new.html': page('New', 'scones') }, 'other.test');
    await waitFor(async () => (await search({ query: 'scones' })).total === 1);
    for (const { total } of await crowd(() => search({ query: 'scones' }))) expect(total).toBe(1);

    expect(await metric('cooper_searches_total')).toBe(searches);
    client.close();
    expect(await searcher.stop()).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/"error"/),
    });
  },
  60_000,
);
