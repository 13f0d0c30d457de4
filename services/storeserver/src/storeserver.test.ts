import { readFileSync } from 'node:fs';
import { readPolicy } from '@cooper/repository';
import { allRecords, logRecord, order, pageRecord, urlOf } from '@cooper/repository/testing';
import { connect, startServer, status } from '@cooper/rpc';
import { testContext, type TestContext } from '@cooper/rpc/testing';
import { acquireFence, openVolume, Volume } from '@cooper/storage';
import { flipByte } from '@cooper/storage/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { startStoreserver } from './storeserver.ts';

const LONG_MS = 20_000;
let context: TestContext;
beforeEach(() => void (context = testContext({ config: { storage: { compressionLevel: 0 } } })));
afterEach(async () => {
  jest.restoreAllMocks();
  await context.stop();
});

async function start() {
  const service = await context.start(startStoreserver);
  return { service, store: context.client('StoreService'), volume: openVolume(context.config) };
}

test('a page sent over gRPC is stored without its cookies, and wakes a watcher', async () => {
  const { service, volume } = await start();
  const server = await startServer({ service });
  const store = connect('StoreService', server.address);
  const { revision } = await store.watchRepository({});
  const watching = store.watchRepository({ revision, waitMs: LONG_MS });
  const page = pageRecord(1, 1, 'hello');
  const headers = [...page.headers, { name: 'Set-Cookie', value: 'id=secret' }];
  await store.store({ pages: [{ ...page, headers }] });
  expect((await watching).files).toMatchObject([{ sealed: false }]);
  expect(allRecords(volume)).toMatchObject([{ page: { headers: page.headers } }]);
  store.close();
  await server.stop();
});

test('heads are read by pointer', async () => {
  const { store, volume } = await start();
  await store.store({ pages: [pageRecord(1, 1, 'one'), pageRecord(2, 1, 'three')] });
  const [first, second] = allRecords(volume);
  const pointers = [second, { ...first, offset: 33 }, { file: 'repository/gone.pages' }, first];
  const { heads } = await store.readHeads({ pointers });
  expect(heads.map(({ length }) => length)).toEqual([5, 0, 0, 3]);
  expect(heads[0].checksum).toBe(second.page?.checksum);
});

test('orders last through a restart, and repeating one changes nothing', async () => {
  const { service, store } = await start();
  const watching = store.watchPolicy({ waitMs: LONG_MS });
  const orders = [
    order('ORDER_KIND_ADD_SEED', urlOf(1)),
    order('ORDER_KIND_BAN', urlOf(2)),
    order('ORDER_KIND_MARK_CREDENTIALS', urlOf(1)),
  ];
  await store.store({ orders });
  const { policy } = await watching;
  expect(policy).toMatchObject({
    seeds: [urlOf(1)],
    bans: [{ url: urlOf(2) }],
    credentialsUsed: true,
  });
  const { revision } = await store.watchRepository({});
  await service.stop();

  await start();
  await store.store({ orders });
  expect(await store.watchPolicy({})).toEqual({ policy });
  expect((await store.watchRepository({})).revision).not.toBe(revision);
});

test('a damaged order costs that order alone, and is reported until compaction', async () => {
  const { service, store, volume } = await start();
  await store.store({ orders: [1, 2].map((id) => order('ORDER_KIND_BAN', urlOf(id))) });
  await service.stop();
  flipByte(volume.pathOf(volume.list('repository')[0]), 60);
  await start();
  expect((await store.watchPolicy({})).policy?.bans).toMatchObject([{ url: urlOf(2) }]);
  expect((await store.watchRepository({})).warnings).toEqual([expect.stringContaining('damaged')]);
  await store.compact({});
  expect((await store.watchRepository({})).warnings).toEqual([]);
  expect(readPolicy(volume).bans).toMatchObject([{ url: urlOf(2) }]);
});

test.each([
  { pages: [pageRecord(1, 1, 'fine'), pageRecord(0, 1, 'no docID')] },
  { pages: [pageRecord(1, 0, 'no version')] },
  { log: [logRecord(1, 1, 'OUTCOME_UNSPECIFIED')] },
  { orders: [order('ORDER_KIND_BAN', '', true)] },
  { orders: [order('ORDER_KIND_ADD_SEED', 'no URL')] },
])('a bad batch is refused whole (%#)', async (batch) => {
  const { store, volume } = await start();
  await expect(store.store(batch)).rejects.toMatchObject({ code: status.INVALID_ARGUMENT });
  expect(volume.list('repository')).toEqual([]);
});

test('a nearly full disk refuses pages but takes orders, until there is room', async () => {
  const space = jest.spyOn(Volume.prototype, 'space');
  space.mockReturnValue([{ directory: '/disk', free: 1e6, total: 1e9 }]);
  const { store } = await start();
  const batch = { pages: [pageRecord(1, 1, 'page')] };
  await expect(store.store(batch)).rejects.toMatchObject({
    code: status.RESOURCE_EXHAUSTED,
    message: expect.stringContaining('The disk that holds /disk is full'),
  });
  await store.store({ orders: [order('ORDER_KIND_BAN', urlOf(2))] });
  let watched = await store.watchRepository({});
  expect(watched.warnings).toHaveLength(1);

  space.mockReturnValue([{ directory: '/disk', free: 1e8, total: 1e9 }]);
  while (watched.warnings.length > 0) {
    watched = await store.watchRepository({ revision: watched.revision, waitMs: 50 });
  }
  await store.store(batch);
});

test('a storeserver that has been replaced acknowledges nothing', async () => {
  const { store, volume } = await start();
  const successor = await acquireFence(volume, 'storeserver', () => {}, 0);
  await expect(store.store({ pages: [pageRecord(1, 1, 'late')] })).rejects.toMatchObject({
    code: status.UNAVAILABLE,
  });
  expect((await store.watchRepository({})).files).toEqual([]);
  successor.release();
});

test('compacting erases the bytes of a banned page', async () => {
  const { store, volume } = await start();
  const onDisk = () =>
    volume
      .listAll()
      .map((name) => readFileSync(volume.pathOf(name)))
      .join();
  await store.store({ pages: [pageRecord(1, 1, 'confidential'), pageRecord(2, 1, 'public')] });
  await store.store({ orders: [order('ORDER_KIND_BAN', urlOf(1))] });
  expect(onDisk()).toContain('confidential');
  expect(await store.compact({})).toMatchObject({ erasedRecords: 1 });
  expect(onDisk()).not.toContain('confidential');
  expect(onDisk()).toContain('public');
});
