import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  cleanUp,
  cooper,
  page,
  searchUrls,
  serveSite,
  type Site,
  startCooper,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';

afterAll(cleanUp);

const send =
  (status: number, headers: object, body: string | Buffer = ''): RequestListener =>
  (_request, response) =>
    void response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

const urlset = (entries: string) => `<urlset><url><loc>${entries}</loc></url></urlset>`;

describe('a site with every known snare', () => {
  const PASSWORD = 'correct-horse';
  const data = temporaryFolder();
  const limitedAt: number[] = [];
  let site: Site, outside: Site, closed: Site, locked: Site;
  let running: Awaited<ReturnType<typeof startCooper>>;

  async function find(query: string) {
    const response = await fetch(`${running.url}/api/search?q=${encodeURIComponent(query)}`);
    const { results = [] } = (await response.json()) as { results?: { url: string }[] };
    return results.map(({ url }) => url.replace(site.origin, ''));
  }
  const fetches = (path: string) => site.requests.filter((request) => request === path).length;

  beforeAll(async () => {
    outside = await serveSite({ '/': page('Outside', 'quince') });
    closed = await serveSite({ '/robots.txt': send(503, {}), '/': page('Closed', 'medlar') });
    locked = await serveSite({
      '/': (request, response) => {
        const known = request.headers.authorization === `Basic ${btoa(`ann:${PASSWORD}`)}`;
        send(known ? 200 : 401, { 'set-cookie': 'id=crumb' }, 'sorrel')(request, response);
      },
    });
    const canonical = `<link rel="canonical" href="/p">${page('Canonical', 'damson')}`;
    const pages = {
      '/staff': page('Staff', 'private'),
      '/list.html': page('List', 'rowan'),
      '/list.html?p=2': page('List', 'second'),
      '/board/t/9/': `<base href="/board/">${page('Topic', 'nine', ['help'])}`,
      '/team': send(301, { location: '/team/' }),
      '/team/': page('Team', 'bilberry'),
      '/out': send(302, { location: `${outside.origin}/` }),
      '/p?ref=a': canonical,
      '/p?ref=b': canonical,
      '/old': page('Old', 'greengage'),
      '/frames': '<frameset><frame src="/framed"></frameset>',
      '/refresh': '<meta http-equiv="refresh" content="0; url=/refreshed">',
      '/hidden': send(200, { 'x-robots-tag': 'noindex' }, page('Hidden', 'sloe')),
      '/endless': ((_request, response) => {
        response.writeHead(200, { 'content-type': 'text/html' });
        const timer = setInterval(() => response.write('x'.repeat(500_000)), 1);
        response.on('close', () => clearInterval(timer));
      }) as RequestListener,
      '/limited': ((request, response) => {
        const refuse = limitedAt.push(Date.now()) === 1;
        send(
          refuse ? 429 : 200,
          { 'retry-after': '2' },
          page('Busy', 'tayberry'),
        )(request, response);
      }) as RequestListener,
    };
    site = await serveSite({
      ...pages,
      '/': page('Home', 'orchard', Object.keys(pages)),
      '/robots.txt': `\ufeffUser-agent: *\nDisallow: /staff\nDisallow: /list.html?*
        Sitemap: /map.xml.gz\nSitemap: /bad.xml\nSitemap: ${outside.origin}/map.xml`,
      '/map.xml.gz': send(200, { 'content-encoding': 'gzip' }, gzipSync(urlset('/zipped'))),
      '/sitemap.xml': urlset('<![CDATA[/listed?a&b]]>'),
      '/bad.xml': '<urlset><url><lo',
      '/p': canonical,
      '/board/help': page('Help', 'mulberry'),
      '/zipped': page('Zipped', 'loganberry'),
      '/listed?a&b': page('Listed', 'cloudberry'),
      '/framed': page('Framed', 'elder'),
      '/refreshed': page('Refreshed', 'juniper'),
      '/new': page('New', 'greengage tart'),
    });
    const basicAuth = { user: 'ann', password: { env: 'SITE_PASSWORD' } };
    const settings = {
      crawl: { retries: 1, maxPageMegabytes: 1, sites: [{ origin: locked.origin, basicAuth }] },
      access: { publicContent: true },
      log: { level: 'debug' },
    };
    const config = join(temporaryFolder({ 'c.json': JSON.stringify(settings) }), 'c.json');
    const seeds = [site, closed, locked].map(({ origin }) => origin);
    running = await startCooper(['--data', data, '--config', config, ...seeds], {
      env: { SITE_PASSWORD: PASSWORD },
    });
    await running.finished();
    await waitFor(async () => (await find('tayberry')).length > 0);
  });

  test.each([
    ['rowan', ['/list.html']],
    ['mulberry', ['/board/help']],
    ['bilberry', ['/team/']],
    ['damson', ['/p']],
    ['loganberry', ['/zipped']],
    ['cloudberry', ['/listed?a&b']],
    ['elder', ['/framed']],
    ['juniper', ['/refreshed']],
    ['sloe', []],
  ])('%s finds %j', async (query, paths) => {
    expect(await find(query)).toEqual(paths);
  });

  test('nothing forbidden is requested, and only a refused page twice', () => {
    expect([fetches('/staff'), fetches('/list.html?p=2'), fetches('/endless')]).toEqual([0, 0, 1]);
    expect(site.requests.filter((path) => fetches(path) > 1)).toEqual(['/limited', '/limited']);
    expect(limitedAt[1] - limitedAt[0]).toBeGreaterThanOrEqual(2000);
    expect(outside.requests).toEqual([]);
    expect(new Set(closed.requests)).toEqual(new Set(['/robots.txt']));
  });

  test('a private page is found, and its password and cookie are written nowhere', async () => {
    expect(await find('sorrel')).toEqual([`${locked.origin}/`]);
    const files = readdirSync(join(data, 'frontier')).filter((name) => name.includes('sqlite'));
    const written = files.map((name) => readFileSync(join(data, 'frontier', name), 'latin1'));
    const secrets = new RegExp(`${PASSWORD}|${btoa(`ann:${PASSWORD}`)}|crumb`);
    expect([running.stdout, running.stderr, ...written].filter((t) => secrets.test(t))).toEqual([]);
  });

  test('a page that now redirects gives way, and an empty sitemap loses nothing', async () => {
    site.pages['/old'] = send(301, { location: '/new' });
    site.pages['/sitemap.xml'] = '<urlset></urlset>';
    await cooper(['crawl', '--data', data, site.origin]);
    await waitFor(async () => !(await find('greengage')).includes('/old'));
    expect(await find('greengage')).toEqual(['/new']);
    expect(await find('cloudberry')).toEqual(['/listed?a&b']);
  });

  test('a second crawl that is stopped halfway leaves the old results', async () => {
    site.pages['/team/'] = () => {};
    const before = fetches('/team/');
    await cooper(['revisit', '--data', data, '--prefix', site.origin]);
    await waitFor(() => fetches('/team/') > before);
    expect(await find('bilberry')).toEqual(['/team/']);
    await running.stop('SIGKILL');
    expect(await searchUrls(data, 'bilberry')).toEqual([`${site.origin}/team/`]);
  });
});
