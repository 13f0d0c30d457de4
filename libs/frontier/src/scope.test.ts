import { Simulation } from './testing/simulation.ts';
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

const links = ['/', '/docs/a', '/docs/guide/b', '/docs2/c', 'https://other.test/'];
const anyPage = (url: string) => (url.endsWith('.txt') ? undefined : html(url, links));
const xml = (body: string) => ({ headers: { 'content-type': 'application/xml' }, body });
const urlset = (...urls: string[]) =>
  xml(`<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`);

test.each([
  ['/docs/intro.html', ['/docs/a', '/docs/guide/b']],
  ['/docs/intro', ['/docs/a', '/docs/guide/b']],
  ['/docs', ['/docs/a', '/docs/guide/b']],
  ['/docs/guide/', ['/docs/guide/b']],
])('the seed %s covers its folder', async (seed, others) => {
  const crawl = await new Simulation(anyPage, [SITE + seed]).crawl();
  expect(crawl.fetched.sort()).toEqual(at(seed, ...others));
  expect(crawl.describe(`${SITE}/docs2/c`).outcome).toBe('out of scope');
});

test('a seed is followed to its twin, with the same folder', async () => {
  const twin = 'https://www.site.test';
  const web = (url: string) =>
    url.startsWith('http:') ? redirect(301, twin + new URL(url).pathname) : anyPage(url);
  const crawl = await new Simulation(web, ['http://site.test/docs/']).crawl();
  expect(crawl.served).toEqual(['/docs/', '/docs/a', '/docs/guide/b'].map((path) => twin + path));
  expect(crawl.frontier.status().failedSeeds).toEqual([]);
  crawl.order({ seeds: [] });
  expect((await crawl.crawl()).served).toEqual([]);
});

test.each([
  [redirect(302, 'https://other.test/'), 'redirects to https://other.test/: no seed on its host'],
  [redirect(302, '/loop'), 'too many redirects'],
  [{ status: 403 }, 'HTTP status 403'],
])('a seed that yields no page is named with the cause', async (answer, detail) => {
  const pages = { '/': answer, '/loop': redirect(302, '/') };
  const crawl = await new Simulation(siteOf(pages), at('/')).crawl();
  expect(crawl.frontier.status().failedSeeds).toMatchObject([{ url: `${SITE}/`, detail }]);
  expect(crawl.requests.every(({ url }) => url.startsWith(SITE))).toBe(true);
});

test('a seed is followed to another folder, but not to a login page', async () => {
  const pages = {
    ...{ '/docs/': redirect(302, '/manual/v2/'), '/manual/v2/': html('V2', ['a', '../v1/']) },
    ...{ '/manual/v2/a': 'A', '/staff/': redirect(302, '/login?next=%2Fstaff%2F') },
  };
  const crawl = await new Simulation(siteOf(pages), at('/docs/', '/staff/')).crawl();
  expect(crawl.fetched.sort()).toEqual(at(...Object.keys(pages)));
  expect(crawl.frontier.status().failedSeeds).toMatchObject([{ url: `${SITE}/staff/` }]);
});

test('a later seed brings in links that were out of scope, and no page twice', async () => {
  const crawl = await new Simulation(anyPage, at('/docs/')).crawl();
  crawl.order({ seeds: at('/docs/', '/docs2/') });
  await crawl.crawl();
  expect(crawl.fetched.sort()).toEqual(
    at('/docs/', '/docs/a', '/docs/guide/b', '/docs2/', '/docs2/c'),
  );
});

test('patterns add to the scope and take from it', async () => {
  const settings = { include: ['/docs2/'], exclude: ['*/guide/*'] };
  const web = (url: string) => html(url, [...links, 'https://other.test/docs2/']);
  const crawl = await new Simulation(web, at('/docs/'), settings).crawl();
  expect(crawl.served).toEqual(at('/docs/', '/docs/a', '/docs2/c'));
  expect(crawl.describe(`${SITE}/docs/guide/b`)).toMatchObject({
    outcome: 'excluded',
    detail: '*/guide/*',
  });
});

test('depth and page budgets are exact', async () => {
  const chain = (url: string) => html(url, [`/${Number(url.split('/').at(-1)) + 1}`]);
  const deep = await new Simulation(chain, at('/'), { maxDepth: 3 }).crawl();
  expect(deep.served).toEqual(at('/', '/1', '/2', '/3'));
  expect(deep.describe(`${SITE}/4`).outcome).toBe('too deep');

  const pages = { ...pagesOf(30), '/p1': undefined };
  for (const settings of [{ maxPages: 7 }, { maxPagesPerHost: 7 }]) {
    const fast = { ...settings, hostRequestsPerSecond: 1000 };
    const wide = await new Simulation(siteOf(pages), at('/'), fast).crawl();
    expect(wide.served).toHaveLength(7);
    expect((await wide.recrawl()).served).toHaveLength(7);
    expect(wide.describe(`${SITE}/p29`).outcome).toBe('over budget');
  }
});

test('the open web is crawled better-linked first, and only seeds may be private', async () => {
  const hosts = range(5).map((n) => `https://host${n}.test/`);
  const named = new Set<string>();
  const crawl = new Simulation(
    (url, lease) => {
      if (lease.named) named.add(new URL(url).origin);
      return html(
        url,
        url === `${SITE}/` ? [...hosts, hosts[3], hosts[3], hosts[3], hosts[1]] : [],
      );
    },
    at('/'),
    { openWeb: true, hostRequestsPerSecond: 1000 },
  );
  crawl.capacity = 1;
  await crawl.crawl();
  expect(crawl.fetched.slice(1, 3)).toEqual([hosts[3], hosts[1]]);
  expect(crawl.served).toHaveLength(6);
  expect([...named]).toEqual([SITE]);
});

test('imported pages are crawled only where a seed covers them', async () => {
  const crawl = new Simulation((url) => html(url), at('/docs/'), { openWeb: true });
  for (const url of [`${SITE}/docs/old`, 'https://imported.test/']) {
    crawl.resolve({ url, source: 'SOURCE_IMPORT', referrer: 0, depth: 65_535 });
  }
  expect((await crawl.crawl()).served).toEqual(at('/docs/', '/docs/old'));
});

test('sitemaps are found by robots.txt, by their usual name and through an index', async () => {
  const pages = {
    '/robots.txt': 'Sitemap: /maps/index.xml\nSitemap: /maps/broken.xml',
    '/maps/index.xml': xml('<sitemapindex><sitemap><loc>one.txt</loc></sitemap></sitemapindex>'),
    '/maps/one.txt': `${SITE}/docs/a\n${SITE}/private/c`,
    '/maps/broken.xml': { status: 500 },
    '/sitemap.xml': urlset('/docs/b'),
    ...{ '/docs/': 'Home', '/docs/a': 'A', '/docs/b': 'B', '/private/c': 'C' },
  };
  const crawl = await new Simulation(siteOf(pages), at('/docs/'), { sitemaps: true }).crawl();
  expect(crawl.served).toEqual(at('/docs/', '/docs/a', '/docs/b'));
  expect(crawl.frontier.status().outcomes).toEqual([{ outcome: 'stored', urls: 3 }]);

  crawl.order({ seeds: at('/docs/', '/private/') });
  expect((await crawl.crawl()).served).toContain(`${SITE}/private/c`);
});

test('a sitemap as a seed covers its entries, on its own site', async () => {
  const pages = {
    '/maps/all.xml': urlset('/docs/a/1', '/docs/b/2', 'https://other.test/'),
    ...{ '/docs/a/1': html('1', ['/blog', '/docs/3']), '/docs/b/2': '2', '/docs/3': '3' },
  };
  const crawl = await new Simulation(siteOf(pages), at('/maps/all.xml')).crawl();
  expect(crawl.fetched.sort()).toEqual(at(...Object.keys(pages)));
  expect((await crawl.recrawl()).frontier.status().failedSeeds).toEqual([]);
});

test("a seed's index of sitemaps brings no other site into scope", async () => {
  const other = 'https://other.test';
  const pages: Record<string, Answer | string> = {
    [`${SITE}/all.xml`]: xml(`<sitemapindex><sitemap><loc>${other}/1.xml</loc></sitemap>`),
    [`${other}/1.xml`]: urlset(`${SITE}/a`, `${other}/b`),
    ...{ [`${SITE}/a`]: 'A', [`${other}/b`]: 'B' },
  };
  const crawl = await new Simulation((url) => pages[url], at('/all.xml')).crawl();
  expect(crawl.served).toEqual(at('/a'));
});

test('a site that a seed redirects to cannot make itself one that may be private', async () => {
  const pages: Record<string, Answer | string> = {
    [`${SITE}/`]: redirect(301, 'https://other.test/'),
    'https://other.test/': redirect(302, 'https://www.other.test/'),
    'https://www.other.test/': 'Other',
  };
  const named = new Set<string>();
  const web: Web = (url, lease) => {
    if (lease.named) named.add(new URL(url).origin);
    return pages[url];
  };
  const crawl = await new Simulation(web, at('/'), { openWeb: true }).crawl();
  expect([crawl.served, [...named]]).toEqual([['https://www.other.test/'], [SITE]]);
});

test.each(['/', '/map.xml'])(
  'an unchanged sitemap gives the entries that are no longer banned, from the seed %s',
  async (seed) => {
    const pages = { '/robots.txt': 'Sitemap: /map.xml', '/map.xml': urlset('/a'), '/a': 'A' };
    const crawl = new Simulation(siteOf(pages), at(seed), { sitemaps: true });
    crawl.order({ bans: [{ kind: 'ORDER_KIND_BAN', url: `${SITE}/a`, prefix: true, version: 1 }] });
    expect((await crawl.crawl()).served).toEqual([]);
    crawl.order({ bans: [] });
    expect((await crawl.crawl()).served).toEqual(at('/a'));
  },
);

test.each(['/map.xml', '/robots.txt'])(
  'a seed is still known for a sitemap after %s has failed',
  async (path) => {
    const pages: Record<string, Answer | string> = { '/map.xml': urlset('/a'), '/a': 'A' };
    const crawl = await new Simulation(siteOf(pages), at('/map.xml')).crawl();
    crawl.web = siteOf({ ...pages, [path]: { status: 500 } });
    expect((await crawl.recrawl()).describe(`${SITE}/map.xml`).outcome).toBe('failed');
    crawl.web = siteOf(pages);
    expect((await crawl.recrawl()).describe(`${SITE}/map.xml`).outcome).toBe('sitemap');
  },
);
