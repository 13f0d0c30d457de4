import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lease, Order } from '@cooper/protos';
import { HOUR, Simulation } from './testing/simulation.ts';
import { type Answer, at, html, pagesOf, range, redirect, SITE, siteOf } from './testing/sites.ts';

const folder = mkdtempSync(join(tmpdir(), 'cooper-frontier-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FAST = { hostRequestsPerSecond: 1000 };

async function crawled(count: number, settings = {}, path?: string) {
  const pages = pagesOf(count);
  const crawl = new Simulation(siteOf(pages), at('/'), { ...FAST, ...settings }, path);
  await crawl.crawl();
  crawl.stored.length = 0;
  const replace = (howMany: number, answer: (n: number) => Answer | string | undefined) => {
    for (const n of range(howMany)) pages[`/p${n}`] = answer(n);
  };
  return { pages, crawl, replace, warnings: () => crawl.frontier.status().warnings };
}

const NOINDEX = '<meta name="robots" content="noindex">';

test('only a page that changed is stored again, and each is fetched once', async () => {
  const { pages, crawl } = await crawled(20);
  pages['/p3'] = html('Edited');
  await crawl.recrawl();
  expect(crawl.stored.map(({ url }) => url)).toEqual(at('/p3'));
  expect(crawl.index.get(`${SITE}/p3`)).toBe(html('Edited'));
  expect(crawl.fetched).toHaveLength(21);
  expect((await crawl.recrawl()).stored).toHaveLength(1);
});

test('a recrawl leaves alone what it has just fetched by itself', async () => {
  const { crawl } = await crawled(3);
  await crawl.recrawl(`${SITE}/p1`);
  crawl.frontier.scheduleVisits({ url: '', prefix: false, refetch: false, freshMs: 5000 });
  const { requests } = await crawl.after(0);
  expect(requests.map(({ url }) => url).sort()).toEqual(at('/', '/p0', '/p2'));
});

test('visits come sooner to a page that changes, and later to one that does not', async () => {
  const { pages, crawl } = await crawled(1);
  const wait = (path: string) => (crawl.describe(SITE + path).nextVisitMs - crawl.time) / HOUR;
  for (const n of range(3)) {
    pages['/p0'] = html(`Edition ${n}`);
    await crawl.recrawl();
  }
  expect(wait('/p0')).toBeCloseTo(3);
  expect(wait('/')).toBeCloseTo(81);
  expect((await crawl.after(4 * HOUR)).fetched).toEqual(at('/p0'));
});

test("a sitemap's newer date brings a visit forward", async () => {
  const sitemap = (date: string) =>
    `<urlset><url><loc>/p0</loc><lastmod>${date}</lastmod></url></urlset>`;
  const pages = { ...pagesOf(1), '/sitemap.xml': sitemap('2029-05-05') };
  const crawl = await new Simulation(siteOf(pages), at('/'), {
    sitemaps: true,
    revisitHours: 300,
  }).crawl();
  expect((await crawl.after(25 * HOUR)).fetched).toEqual(at('/sitemap.xml'));
  pages['/sitemap.xml'] = sitemap('2030-01-03');
  expect((await crawl.after(25 * HOUR)).fetched.sort()).toEqual(at('/p0', '/sitemap.xml'));
});

test('evidence about a page takes it out, and a failure does not', async () => {
  const { pages, crawl } = await crawled(20);
  Object.assign(pages, {
    ...{ '/p0': undefined, '/p1': { status: 410 }, '/p2': NOINDEX, '/p3': redirect(301, '/new') },
    ...{ '/robots.txt': 'User-agent: *\nDisallow: /p4', '/new': 'New' },
    ...{ '/p5': { status: 500 }, '/p6': { status: 401 }, '/p7': redirect(302, '/login') },
  });
  const before = crawl.served;
  const { served } = await crawl.recrawl();
  expect(before.filter((url) => !served.includes(url))).toEqual(
    at('/p0', '/p1', '/p2', '/p3', '/p4'),
  );
  expect(served).toContain(`${SITE}/new`);

  const logged = crawl.log.length;
  expect((await crawl.recrawl()).log).toHaveLength(logged);
  Object.assign(pages, pagesOf(20), { '/robots.txt': '' });
  expect((await crawl.recrawl()).served).toEqual([...before, `${SITE}/new`].sort());
});

test.each([
  ['404', undefined],
  ['noindex', NOINDEX],
  ['a redirect off the site', redirect(301, 'https://parked.test/')],
])('a site that mostly vanishes by %s is served until that is confirmed', async (_, answer) => {
  const { crawl, replace, warnings } = await crawled(20);
  replace(15, (n) => {
    if (typeof answer === 'object') return redirect(301, `https://parked.test/${n}`);
    return answer && answer + html(`Draft ${n}`);
  });
  await crawl.recrawl();
  await crawl.recrawl();
  expect(crawl.served).toHaveLength(21);
  expect(warnings()).toEqual([expect.stringMatching(/Most of https:.*vanished \(15 pages\)/)]);
  expect(crawl.describe(`${SITE}/p0`).detail).toMatch(/still served/);

  expect((await crawl.after(49 * HOUR)).served).toHaveLength(6);
  expect(warnings()).toEqual([]);
});

test('a site that robots.txt suddenly forbids, and then allows, never leaves', async () => {
  const { pages, crawl, warnings } = await crawled(20);
  pages['/robots.txt'] = 'User-agent: *\nDisallow: /';
  expect((await crawl.recrawl()).fetched).toEqual([]);
  expect(warnings()).toHaveLength(1);
  pages['/robots.txt'] = '';
  await crawl.after(25 * HOUR);
  expect([crawl.log, crawl.stored, warnings()]).toEqual([[], [], []]);
});

test('a small site may vanish, and a large one may move', async () => {
  const small = await crawled(9);
  small.replace(9, () => undefined);
  expect((await small.crawl.recrawl()).served).toEqual(at('/'));

  const { pages, crawl, replace } = await crawled(20);
  replace(20, (n) => redirect(301, `/v2/${n}`));
  for (const n of range(20)) pages[`/v2/${n}`] = html(`Moved ${n}`);
  expect((await crawl.recrawl()).served).toEqual(at('/', ...range(20).map((n) => `/v2/${n}`)));
});

test('a lone visit that finds a page gone asks its neighbours first', async () => {
  const { pages, crawl, replace, warnings } = await crawled(40);
  delete pages['/p39'];
  await crawl.recrawl(`${SITE}/p39`);
  expect([crawl.fetched.length, crawl.served.length]).toEqual([4, 40]);

  replace(40, () => undefined);
  expect((await crawl.recrawl(`${SITE}/p20`)).served).toHaveLength(40);
  expect(warnings()).toHaveLength(1);
});

test.each<[string, (n: number) => Answer | string]>([
  ['one page', (n) => `<h1>Sign in</h1><input type="hidden" value="${n}">`],
  ['one target', (n) => redirect(301, `https://login.test/?next=%2Fp${n}`)],
])('a failed login that gives %s overwrites and removes nothing', async (_, answer) => {
  const { crawl, replace, warnings } = await crawled(270);
  const before = new Map(crawl.index);
  replace(270, answer);
  expect((await crawl.recrawl(`${SITE}/p7`)).index).toEqual(before);
  expect((await crawl.after(100 * HOUR)).index).toEqual(before);
  expect(warnings()).toEqual([expect.stringMatching(/^Many pages .* failed login/)]);

  replace(270, (n) => html(`Second edition of ${n}`));
  expect((await crawl.recrawl()).stored).toHaveLength(270);
  expect(warnings()).toEqual([]);
});

test.each([
  ['a public site', { origin: 'https://other.test', cookie: { env: 'COOKIE' } }, 17],
  ['a site with settings but no secret', { headers: { 'Accept-Language': 'cs' } }, 17],
  ['a site with a login', { cookie: { env: 'COOKIE' } }, 21],
])('a few pages that merge into one, once confirmed on %s', async (_, site, left) => {
  const { crawl, replace } = await crawled(20, { sites: [{ origin: SITE, ...site }] });
  replace(4, () => redirect(301, '/p10'));
  expect((await crawl.recrawl()).served).toHaveLength(21);
  expect((await crawl.after(49 * HOUR)).served).toHaveLength(left);
});

test('URLs that always gave the same page may change together', async () => {
  const pages = { '/': html('Home', ['/a', '/b', '/c']), '/a': 'Old', '/b': 'Old', '/c': 'Old' };
  const crawl = await new Simulation(siteOf(pages), at('/')).crawl();
  Object.assign(pages, { '/a': 'New', '/b': 'New', '/c': 'New' });
  expect((await crawl.recrawl()).index.get(`${SITE}/c`)).toBe('New');
});

test('a ban stops visits, and lifting it stores the pages afresh', async () => {
  const { crawl } = await crawled(12);
  const ban: Order = { kind: 'ORDER_KIND_BAN', url: `${SITE}/p1`, prefix: true, version: 1 };
  crawl.order({ bans: [ban] });
  expect((await crawl.recrawl()).fetched).toHaveLength(10);
  crawl.order({ bans: [] });
  await crawl.crawl();
  expect(crawl.stored.map(({ url }) => url!).sort()).toEqual(at('/p1', '/p10', '/p11'));
});

test('dropping a seed or excluding takes pages out; starting with other seeds does not', async () => {
  const path = join(folder, 'orders.sqlite');
  const { crawl } = await crawled(3, {}, path);
  crawl.open({ exclude: ['/p1'] }, path);
  expect((await crawl.crawl()).served).toEqual(at('/', '/p0', '/p2'));
  crawl.order({ seeds: [] });
  expect((await crawl.crawl()).served).toEqual([]);

  crawl.open({}, path, at('/'));
  expect((await crawl.crawl()).served).toHaveLength(4);
  crawl.open({}, path, ['https://other.test/']);
  expect((await crawl.recrawl()).served).toHaveLength(4);
  expect(crawl.fetched).toEqual(['https://other.test/']);
});

test('a seed that failed is tried again at the next start', async () => {
  const path = join(folder, 'failed.sqlite');
  const pages = { '/': redirect(301, '/home') };
  const crawl = await new Simulation(siteOf(pages), at('/'), {}, path).crawl();
  Object.assign(pages, { '/home': 'Mended' });
  crawl.open({}, path);
  crawl.sync();
  expect(crawl.frontier.status()).toMatchObject({ due: 0, failedSeeds: [{ httpStatus: 404 }] });
  expect((await crawl.crawl()).served).toEqual(at('/home'));
});

test('after a week off, every page is visited and none is lost', async () => {
  const path = join(folder, 'week.sqlite');
  const { crawl } = await crawled(20, {}, path);
  crawl.frontier.close();
  crawl.open(FAST, path);
  expect((await crawl.crawl()).fetched).toHaveLength(21);
  await crawl.after(7 * 24 * HOUR);
  expect([crawl.fetched.length, crawl.served.length]).toEqual([21, 21]);
});

test('a lost database is refilled from the feed, and still doubts a vanished site', async () => {
  const { crawl, replace, warnings } = await crawled(20);
  replace(20, () => undefined);
  crawl.open({}, ':memory:');
  await crawl.after(0);
  expect([crawl.fetched.length, crawl.served.length, warnings().length]).toEqual([21, 21, 1]);
});

test('under a new epoch no old docID is used, and stored copies are not trusted', async () => {
  const { crawl } = await crawled(3);
  const { web } = crawl;
  Object.assign(crawl, { epoch: 'second', feed: [], docIds: new Map() });
  crawl.resolve({ url: 'https://other.test/', source: 'SOURCE_LINK', referrer: 0, depth: 9 });
  crawl.web = (url: string, lease: Lease) => {
    expect(lease.docId).toBe(crawl.docIds.get(url)?.docId ?? 0);
    return web(url, lease);
  };
  expect((await crawl.recrawl()).stored).toHaveLength(4);
});
