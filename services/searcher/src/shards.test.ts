import type { SearchResponse } from '@cooper/protos';
import { type Handlers, startServer } from '@cooper/rpc';
import { pagesAbout } from './testing/publish.ts';
import {
  pageThrough,
  searcherOf,
  stopSearchers,
  type TestSearcher,
  until,
} from './testing/searcher.ts';

const closers: (() => Promise<void>)[] = [];
let whole: TestSearcher;

beforeAll(async () => {
  whole = await searcherOf([
    ...pagesAbout('tea', 40),
    ...pagesAbout('tea', 9, 'http://other.test'),
    ...Array.from({ length: 8 }, (_, i) => ({
      url: `/copy-${i}`,
      html: 'Lemon cake recipe',
      copyOf: 'cake',
    })),
    { url: '/prague', html: 'Tea in the Czech Republic' },
  ]);
});
afterAll(async () => {
  await stopSearchers();
  await Promise.all(closers.map((close) => close()));
});

/** An address that can be handed out before the searcher behind it starts, and made to hang. */
async function replicaSlot() {
  const slot = { searcher: undefined as unknown as TestSearcher, hung: false };
  const pass =
    (method: keyof Handlers<'ShardService'>) => (request: never, call: { signal: AbortSignal }) =>
      slot.hung
        ? new Promise((_, reject) => call.signal.addEventListener('abort', reject))
        : slot.searcher.service.handlers.ShardService![method](request, call as never);
  const ShardService = {
    rankShard: pass('rankShard'),
    describeHits: pass('describeHits'),
    countMatches: pass('countMatches'),
  };
  const server = await startServer({ service: { handlers: { ShardService } as never } });
  closers.push(server.stop);
  return Object.assign(slot, server);
}

async function deploy(shards: number, replicas = 1, timeoutMs = 30_000) {
  const times = <T>(count: number, make: () => Promise<T>) =>
    Promise.all(Array.from({ length: count }, make));
  const pools = await times(shards, () => times(replicas, replicaSlot));
  const shardAddresses = pools.map(
    (pool) => `ipv4:${pool.map(({ address }) => address).join(',')}`,
  );
  for (const [shard, pool] of pools.entries()) {
    for (const slot of pool)
      slot.searcher = await searcherOf([], {
        data: whole.data,
        search: { shardAddresses, shard, timeoutMs },
      });
  }
  return pools;
}

const shown = ({ results, suggestion, corrected, partial }: SearchResponse) => ({
  results,
  suggestion,
  corrected,
  partial,
});

test('three shards answer as one does, whichever is asked', async () => {
  const pools = await deploy(3);
  for (const query of [
    'tea',
    'tea filler',
    'lemon',
    'lemon tea',
    'Csech Republic',
    'tea -filler',
    'nothing',
  ]) {
    const expected = shown(await whole.search(query, { explain: true }));
    for (const [{ searcher }] of pools)
      expect(shown(await searcher.search(query, { explain: true }))).toEqual(expected);
  }
  const { client, search } = pools[1][0].searcher;
  expect(await pageThrough(client, { query: 'tea', limit: 7 })).toEqual(
    await whole.find('tea', { limit: 100 }),
  );
  expect(await search('lemon')).toMatchObject({ total: 1, totalExact: true });
  expect((await search('tea', { countSites: true })).sites).toEqual([
    { site: 'site.test', count: 41 },
    { site: 'other.test', count: 9 },
  ]);
  expect((await client.suggest({ query: 'czech re' })).completions).toEqual(['czech republic']);
});

test('searchers with different shard counts work together', async () => {
  const [[first], [second]] = await deploy(2);
  second.searcher = (await deploy(3))[1][0].searcher;
  expect(shown(await first.searcher.search('tea'))).toEqual(shown(await whole.search('tea')));
});

test('a hung or stopped replica is routed around', async () => {
  const [[{ searcher }], replicas] = await deploy(2, 2);
  const expected = shown(await whole.search('tea'));
  const searchAll = async () =>
    (await Promise.all([1, 2, 3, 4].map(() => searcher.search('tea')))).map(shown);
  for (const replica of replicas) {
    replica.hung = true;
    expect(await searchAll()).toEqual(Array(4).fill(expected));
    replica.hung = false;
  }
  await replicas[0].stop();
  expect(await searchAll()).toEqual(Array(4).fill(expected));
});

test.each(['stopped', 'hung'])(
  'with a whole shard %s, the answer says what is missing',
  async (fate) => {
    const [[{ searcher }], [lost]] = await deploy(2, 1, 1500);
    if (fate === 'hung') lost.hung = true;
    else await lost.stop();
    const response = await searcher.search('tea', { limit: 100 });
    expect(response).toMatchObject({
      partial: true,
      totalExact: false,
      partialReason: expect.stringContaining('Shard 1 (of 2)'),
    });
    expect(response.results.length).toBeGreaterThan(0);
    expect(response.results.length).toBeLessThan(50);
  },
);

test('a shard that was gone is used again once it is back', async () => {
  const [[{ searcher }], [lost]] = await deploy(2, 1, 2000);
  lost.hung = true;
  expect((await searcher.search('tea')).partial).toBe(true);
  lost.hung = false;
  await until(async () => !(await searcher.search('tea')).partial);
  expect(shown(await searcher.search('tea'))).toEqual(shown(await whole.search('tea')));
});
