import { jest } from '@jest/globals';
import { manifestName } from '@cooper/manifest';
import { status } from '@cooper/rpc';
import { pagesAbout, publish } from './testing/publish.ts';
import {
  pageThrough,
  pathsOf,
  searcherOf,
  stopSearchers,
  type TestSearcher,
  until,
} from './testing/searcher.ts';

afterAll(stopSearchers);
afterEach(() => jest.restoreAllMocks());

describe('several sites', () => {
  const hostsOf = (urls: string[]) => urls.map((url) => new URL(url).host[0]).join('');
  let searcher: TestSearcher;
  beforeAll(async () => {
    const strong = pagesAbout('tea', 30, 'http://a.test').map((page) => ({
      ...page,
      title: 'Tea',
    }));
    const weak = ['b.test/1', 'b.test/2', 'b.test/3', 'c.test/1'].map((url) => ({
      url: `http://${url}`,
      html: `Cake and tea at ${url}`,
    }));
    searcher = await searcherOf([
      ...strong,
      ...weak,
      { url: 'http://a.test/cake', html: 'Lemon cake' },
    ]);
  });

  test('each show two results before any shows a third', async () => {
    expect(hostsOf(await searcher.find('tea'))).toBe('aabbcaaaaa');
  });

  test('but one site alone is not cut, nor any where clustering is off', async () => {
    const unclustered = await searcherOf([], { data: searcher.data, search: { perSite: 0 } });
    expect(hostsOf(await searcher.find('tea site:a.test'))).toBe('aaaaaaaaaa');
    expect(hostsOf(await unclustered.find('tea'))).toBe('aaaaaaaaaa');
  });

  test.each([
    ['tea', 34],
    ['lemon tea', 35],
  ])('%s gives the same order at any page size', async (query, total) => {
    const whole = await searcher.find(query, { limit: 100 });
    expect(new Set(whole).size).toBe(total);
    for (const limit of [1, 3, 10])
      expect(await pageThrough(searcher.client, { query, limit })).toEqual(whole);
  });

  test('are counted on request', async () => {
    expect(await searcher.search('tea', { countSites: true })).toMatchObject({
      total: 34,
      totalExact: true,
      sites: [
        { site: 'a.test', count: 30 },
        { site: 'b.test', count: 3 },
        { site: 'c.test', count: 1 },
      ],
    });
  });
});

test('copies on many sites fold into one, and leave the order the same at any page size', async () => {
  const copies = Array.from({ length: 14 }, (_, i) => ({
    url: `http://mirror${i}.test/`,
    title: 'Tea',
    html: 'Tea',
    copyOf: 'tea',
  }));
  const strong = pagesAbout('tea', 12).map((page) => ({ ...page, title: 'On tea' }));
  const { client, find } = await searcherOf([
    ...copies,
    ...strong,
    { url: 'http://weak.test/', html: 'Cake, or else tea' },
  ]);
  const whole = await find('tea', { limit: 100 });
  expect([whole.length, whole[3]]).toEqual([14, 'http://weak.test/']);
  expect(await pageThrough(client, { query: 'tea', limit: 2 })).toEqual(whole);
});

describe('a page token', () => {
  let searcher: TestSearcher;
  let before: string[];
  let pageToken: string;
  beforeAll(async () => {
    searcher = await searcherOf(pagesAbout('tea', 25));
    before = await searcher.find('tea', { limit: 100 });
    pageToken = (await searcher.search('tea')).nextPageToken;
    await publish(searcher.volume, [{ url: '/new', title: 'Tea', html: 'Tea and tea' }]);
    await until(async () => (await searcher.search('tea')).total === 26);
  });

  test('keeps to its generation, on a replica that never served it too', async () => {
    const replica = await searcherOf([], { data: searcher.data });
    for (const { client } of [searcher, replica]) {
      expect(await pageThrough(client, { query: 'tea', pageToken })).toEqual(before.slice(10));
    }
  });

  test('leads back as well', async () => {
    const { offset, previousPageToken } = await searcher.search('tea', { pageToken });
    const first = await searcher.search('tea', { pageToken: previousPageToken });
    expect([offset, pathsOf(first), first.previousPageToken]).toEqual([
      10,
      before.slice(0, 10),
      '',
    ]);
  });

  test('lasts five minutes, or as long as the index is unchanged', async () => {
    const current = (await searcher.search('tea')).nextPageToken;
    const now = Date.now();
    jest.spyOn(Date, 'now').mockReturnValue(now + 301_000);
    await expect(searcher.search('tea', { pageToken })).rejects.toMatchObject({
      code: status.FAILED_PRECONDITION,
    });
    expect(await searcher.find('tea', { pageToken: current })).toHaveLength(10);
  });

  test('is refused where it is of another search, or altered', async () => {
    const altered = (field: number, value: string) =>
      pageToken.split('-').with(field, value).join('-');
    const requests = [
      { query: 'coffee', pageToken },
      { query: 'tea', pageToken, filters: { types: ['pdf'] } },
      ...['junk', altered(1, '../x'), altered(2, 'zz'), altered(3, '_')].map((each) => ({
        query: 'tea',
        pageToken: each,
      })),
    ];
    for (const request of requests) {
      await expect(searcher.client.search(request)).rejects.toMatchObject({
        code: status.INVALID_ARGUMENT,
      });
    }
    await expect(searcher.search('tea', { pageToken: altered(1, 'zzzz') })).rejects.toMatchObject({
      code: status.FAILED_PRECONDITION,
    });
  });

  test('expires with the files of its generation', async () => {
    searcher.volume.remove(manifestName(1));
    const replica = await searcherOf([], { data: searcher.data });
    await expect(replica.search('tea', { pageToken })).rejects.toMatchObject({
      code: status.FAILED_PRECONDITION,
    });
  });
});
