import fc from 'fast-check';
import { HOUR, Simulation } from './testing/simulation.ts';
import {
  type Answer,
  at,
  html,
  pagesOf,
  range,
  redirect,
  SITE,
  siteOf,
  type Web,
} from './testing/sites.ts';

type Requests = Simulation['requests'];

const gaps = (requests: Requests) => requests.slice(1).map(({ at }, n) => at - requests[n].at);
const mostAtOnce = (requests: Requests) =>
  Math.max(...requests.map(({ at }) => requests.filter((r) => r.at <= at && at < r.until).length));

test('host limits hold over all crawlers, however late each request arrives', async () => {
  const latencies = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 5, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(latencies, fc.integer({ min: 1, max: 6 }), async (delays, crawlers) => {
      const pages = pagesOf(30);
      let count = 0;
      const web = (url: string) => ({
        body: pages[new URL(url).pathname] as string,
        latencyMs: delays[count++ % delays.length],
      });
      const crawl = new Simulation(web, at('/'));
      crawl.crawlers = range(crawlers).map(String);
      const { requests, served } = await crawl.crawl();
      expect(served).toHaveLength(31);
      expect(mostAtOnce(requests)).toBeLessThanOrEqual(4);
      for (const { at } of requests) {
        const couldShareASecond = requests.filter((r) => r.at <= at && r.until >= at - 1000);
        expect(couldShareASecond.length).toBeLessThanOrEqual(10);
      }
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("a connection that one crawler keeps open counts against the others' share", async () => {
  const crawl = await new Simulation(siteOf(pagesOf(3)), at('/'), { hostConnections: 1 }).crawl();
  crawl.frontier.scheduleVisits({ url: '', prefix: false, refetch: false, freshMs: 0 });
  crawl.time += 1000;
  expect(crawl.lease('two').leases).toEqual([]);
  crawl.time += 3000;
  expect(crawl.lease('two').leases).toHaveLength(1);
});

test('a loopback host is not throttled unless it asks', async () => {
  const pages = pagesOf(20);
  const web = (url: string) => pages[new URL(url).pathname];
  const crawl = await new Simulation(web, ['http://127.0.0.1:8000/']).crawl();
  expect(crawl.requests.at(-1)!.at - crawl.requests[0].at).toBeLessThan(100);
  pages['/robots.txt'] = 'User-agent: *\nCrawl-delay: 2';
  expect(Math.min(...gaps((await crawl.recrawl()).requests))).toBeGreaterThanOrEqual(2000);
});

test.each([
  ['http://127.0.0.1:8000', 5, 128],
  ['http://127.0.0.1:8000', 300, 8],
  [SITE, 5, 1],
])('%s, answering in %d ms, has at most %d leases out', async (origin, latencyMs, most) => {
  const pages = pagesOf(200);
  const connections = new Set<number>();
  const web: Web = (url, lease) => {
    connections.add(lease.connection);
    return { body: pages[new URL(url).pathname] as string, latencyMs };
  };
  const crawl = new Simulation(web, [`${origin}/`]);
  crawl.capacity = 256;
  await crawl.crawl();
  expect(crawl.fetched).toHaveLength(201);
  expect(mostAtOnce(crawl.requests)).toBe(most);
  expect(connections.size).toBe(Math.min(most, 8));
});

test('a host that says 429 rests as long as it asks, and its page is stored', async () => {
  const pages = pagesOf(5);
  let limited = false;
  const web = (url: string) => {
    if (limited || !url.endsWith('/p1')) return pages[new URL(url).pathname];
    limited = true;
    return { status: 429, headers: { 'retry-after': '2' } };
  };
  const { requests, served } = await new Simulation(web, at('/')).crawl();
  const refused = requests.findIndex(({ url }) => url.endsWith('/p1'));
  expect(gaps(requests)[refused]).toBeGreaterThanOrEqual(2000);
  expect(gaps(requests).at(-1)).toBeGreaterThan(100);
  expect(served).toHaveLength(6);
});

test.each([403, 408, 500])('Retry-After is obeyed with status %d too', async (status) => {
  const answers = [{ status, headers: { 'retry-after': '9' } }, 'Home'];
  const web = (url: string) => (url === `${SITE}/` ? answers.shift() : undefined);
  const { requests, served } = await new Simulation(web, at('/')).crawl();
  expect(gaps(requests).at(-1)).toBeGreaterThanOrEqual(9000);
  expect(served).toEqual(at('/'));
});

test('a long Retry-After ends the crawl, and outlasts a request to revisit', async () => {
  const pages = { ...pagesOf(5), '/p0': { status: 503, headers: { 'retry-after': '3600' } } };
  const crawl = await new Simulation(siteOf(pages), at('/')).crawl();
  expect(crawl.describe(`${SITE}/p4`).detail).toMatch(/asked for no requests until/);
  expect((await crawl.recrawl()).requests).toEqual([]);
  Object.assign(pages, { '/p0': 'Back' });
  expect((await crawl.after(HOUR)).served).toHaveLength(6);
});

test('a host that slows gets one request at a time', async () => {
  const pages = pagesOf(40);
  let count = 0;
  const web = (url: string) => ({
    body: pages[new URL(url).pathname] as string,
    latencyMs: ++count < 15 ? 50 : 3000,
  });
  const { requests } = await new Simulation(web, at('/')).crawl();
  expect(mostAtOnce(requests.slice(-15))).toBe(1);
});

test('a slow host leaves room for the others in the smallest crawler', async () => {
  const pages = pagesOf(20);
  const web = (url: string) => ({
    body: pages[new URL(url).pathname] as string,
    latencyMs: url.includes('slow.test/p') ? 8000 : 5,
  });
  const crawl = new Simulation(web, ['https://slow.test/', `${SITE}/`]);
  crawl.capacity = 4;
  const quick = (await crawl.crawl()).requests.filter(({ url }) => url.startsWith(SITE));
  expect(quick.at(-1)!.at - quick[0].at).toBeLessThan(3000);
});

test('nothing is fetched while robots.txt fails, and all once it is a 404', async () => {
  const pages = { ...pagesOf(2), '/robots.txt': { status: 503 } };
  const crawl = await new Simulation(siteOf(pages), at('/')).crawl();
  expect(crawl.fetched).toEqual([]);
  expect(crawl.frontier.status().failedSeeds[0].detail).toMatch(/robots.txt is unavailable/);
  pages['/robots.txt'].status = 404;
  expect((await crawl.after(60_000)).served).toHaveLength(3);
});

test('nothing is fetched while robots.txt times out', async () => {
  const crawl = new Simulation(() => {
    throw new Error('timed out');
  }, at('/'));
  expect((await crawl.crawl()).requests.map(({ url }) => url)).toEqual(
    Array(4).fill(`${SITE}/robots.txt`),
  );
});

test('robots.txt is followed through redirects to another host, and read again daily', async () => {
  const pages = { ...pagesOf(2), '/robots.txt': redirect(301, 'https://cdn.test/rules') };
  let rules = 'User-agent: cooper\nDisallow: /p1';
  const web = (url: string) => (url.includes('cdn.test') ? rules : siteOf(pages)(url, null!));
  const crawl = await new Simulation(web, at('/')).crawl();
  expect(crawl.fetched).not.toContain(`${SITE}/p1`);
  expect(crawl.describe(`${SITE}/p1`).detail).toBe('Disallow: /p1');
  rules = 'User-agent: *\nDisallow: /p0';
  expect((await crawl.after(25 * HOUR)).served).toEqual(at('/', '/p1'));
});

test('a passing failure is retried, and a lasting one does not hold up the crawl', async () => {
  let failures = 2;
  const pages = { ...pagesOf(2), '/p1': { status: 500 } };
  const web = (url: string) => {
    if (url.endsWith('/p0') && failures-- > 0) throw new Error('reset');
    return siteOf(pages)(url, null!);
  };
  const crawl = await new Simulation(web, at('/')).crawl();
  const tries = crawl.requests.filter(({ url }) => url.endsWith('/p1'));
  expect(crawl.served).toEqual(at('/', '/p0'));
  expect(gaps(tries).map((ms) => Math.floor(ms / 1000))).toEqual([1, 2, 4]);
  expect(crawl.frontier.overview.failures(10)).toMatchObject([{ httpStatus: 500 }]);
});

test('a host that is down is given up, but a run of bad pages costs no good one', async () => {
  const down: Answer = { status: 503 };
  const dead = (url: string) => (url.includes('/p') ? down : pagesOf(500)[new URL(url).pathname]);
  expect((await new Simulation(dead, at('/')).crawl()).requests.length).toBeLessThan(40);

  const pages = pagesOf(60);
  for (const n of range(30)) pages[`/p${n}`] = down;
  expect((await new Simulation(siteOf(pages), at('/')).crawl()).served).toHaveLength(31);
});

test("a dead crawler's lease returns, and its late report does nothing", async () => {
  const crawl = await new Simulation(siteOf({ '/': html('Home') }), at('/')).crawl();
  crawl.time += 25 * HOUR;
  crawl.report([{ token: crawl.lease().leases[0].token, result: 'VISIT_RESULT_READ' }]);
  crawl.time += 1000;
  const [{ token }] = crawl.lease().leases;
  crawl.time += 9000;
  expect(crawl.report([], [token])).toEqual([]);
  crawl.time += 9000;
  expect(crawl.frontier.expireLeases()).toBe(false);

  expect((await crawl.after(2000)).fetched).toEqual(at('/'));
  const late = { token, result: 'VISIT_RESULT_HTTP_ERROR', httpStatus: 404 };
  expect(crawl.report([late], [token])).toEqual([token]);
  expect((await crawl.crawl()).served).toEqual(at('/'));
});
