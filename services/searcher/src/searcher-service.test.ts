import { readFileSync, writeFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { status } from '@cooper/rpc';
import { pagesAbout, publish } from './testing/publish.ts';
import { searcherOf, stopSearchers, until } from './testing/searcher.ts';

afterAll(stopSearchers);

function damage(path: string) {
  writeFileSync(
    path,
    readFileSync(path).map((byte, i, all) => (i > all.length / 3 ? ~byte : byte)),
  );
}

test('serves an empty index, then follows every generation with no failed search', async () => {
  const { volume, service, search } = await searcherOf([]);
  expect(service.ready?.()).toBe(true);
  expect(await search('tea')).toMatchObject({ results: [], total: 0, totalExact: true });
  for (let generation = 1; generation <= 8; generation++) {
    const followed = until(async () => (await search('tea')).total === generation);
    await publish(volume, [{ url: `/${generation}`, html: 'Tea' }]);
    await followed;
  }
});

test('goes on with the last good index where the newest is damaged, or else is not ready', async () => {
  const { data, volume, find } = await searcherOf([{ url: '/old', html: 'Tea' }]);
  const other = await searcherOf([]);
  const [segment] = (await publish(other.volume, [{ url: '/lost', html: 'Tea' }])).segments;
  await publish(volume, [], { segments: [segment] });

  const restarted = await searcherOf([], { data });
  expect(restarted.service.ready?.()).toBe(false);
  await expect(restarted.search('tea')).rejects.toMatchObject({ code: status.UNAVAILABLE });
  expect(await find('tea')).toEqual(['/old']);

  const pages = [{ url: '/new', html: 'Tea' }];
  await publish(volume, pages, {}, { replace: true });
  await until(() => restarted.service.ready!());
  expect(await restarted.find('tea')).toEqual(['/new']);
});

test.each(['documents', 'lexicon', 'barrels'] as const)(
  'gives no results from damaged %s',
  async (kind) => {
    const { data, volume, service } = await searcherOf([]);
    await service.stop();
    const [segment] = (await publish(volume, pagesAbout('tea', 20))).segments;
    damage(volume.pathOf([segment[kind]].flat()[0]));
    const { search } = await searcherOf([], { data });
    await expect(search('tea')).rejects.toMatchObject({ code: status.UNAVAILABLE });
  },
);

test('demands a token once pages were fetched with credentials', async () => {
  const access = { secret: 'a-secret-of-16-characters', searchTokens: [] };
  const { volume, client, service, find } = await searcherOf([{ url: '/open', html: 'Tea' }], {
    access,
  });
  const anonymous = { token: '' };
  expect((await client.search({ query: 'tea' }, anonymous)).total).toBe(1);
  await publish(volume, [{ url: '/private', html: 'Tea' }], { credentialsUsed: true });
  await until(() => service.credentialsUsed!());
  const refusal = { code: status.UNAUTHENTICATED };
  await expect(client.search({ query: 'tea' }, anonymous)).rejects.toMatchObject(refusal);
  await expect(client.suggest({ query: 'te' }, anonymous)).rejects.toMatchObject(refusal);
  expect(await find('tea')).toHaveLength(2);
});

test('at its deadline, returns what it has', async () => {
  const { data, volume } = await searcherOf(pagesAbout('tea', 3));
  await publish(volume, pagesAbout('tea', 3, 'http://later.test'));
  const { search } = await searcherOf([], { data, search: { timeoutMs: 100 } });
  // Every reading of the clock takes longer than the search may.
  let now = Date.now();
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => (now += 100));
  const response = await search('tea').finally(() => clock.mockRestore());
  expect(response).toMatchObject({
    partial: true,
    totalExact: false,
    partialReason: expect.stringContaining('deadline'),
  });
  expect(response.results).toHaveLength(3);
});

test('sheds what is past its queue', async () => {
  const { search } = await searcherOf(pagesAbout('tea', 3), {
    search: { maxQueue: 4 },
  });
  const outcomes = await Promise.all(
    Array.from({ length: 10 }, () =>
      search('tea').then(
        () => status.OK,
        ({ code }) => code,
      ),
    ),
  );
  expect(outcomes).toEqual([
    ...Array(4).fill(status.OK),
    ...Array(6).fill(status.RESOURCE_EXHAUSTED),
  ]);
});

test.each([
  [{ query: 'a'.repeat(2001) }, 'longer than 2000 characters'],
  [{ query: 'a', limit: 101 }, 'at most 100'],
  [{ query: 'a', filters: { after: 'soon' } }, 'filters.after'],
])('refuses a request past a limit: %#', async (request, cause) => {
  const { client } = await searcherOf([]);
  await expect(client.search(request)).rejects.toMatchObject({
    code: status.INVALID_ARGUMENT,
    message: expect.stringContaining(cause),
  });
});
