import { jest } from '@jest/globals';
import { AS_ADMIN, cookieFrom, SECRET, serveWeb, stopAll } from '../testing/serve.ts';
import { localPath } from './local-path.ts';

afterEach(async () => {
  jest.restoreAllMocks();
  await stopAll();
});

const TOKEN = 'a-token-for-searching';
const JUDGMENT = { query: 'fox', url: 'https://site.test/fox', verdict: 'good' };

describe('the Host header', () => {
  test('is checked on every kind of route', async () => {
    const { get } = await serveWeb();
    const paths = [
      '/',
      '/healthz',
      '/api/search',
      '/api/x',
      '/admin',
      '/assets/base.css',
      '/click/x',
      '/x',
    ];
    for (const path of paths) {
      const { status, body } = await get(path, { host: 'other.test', ...AS_ADMIN });
      expect([path, status, body]).toEqual([
        path,
        403,
        expect.stringContaining('access.hostNames'),
      ]);
    }
  });

  test('may be a configured name, localhost or an IP address', async () => {
    const { get } = await serveWeb({ access: { hostNames: ['Search.test', 'bücher.test:8080'] } });
    const statusOf = async (host: string) => [host, (await get('/healthz', { host })).status];
    for (const host of [
      'search.test',
      'SEARCH.test.:443',
      'xn--bcher-kva.test',
      'localhost:1',
      '10.1.2.3:8080',
      '[fd00::1]:8080',
      '[::1]',
    ]) {
      expect(await statusOf(host)).toEqual([host, 200]);
    }
    for (const host of [
      'a.search.test',
      'search.test.a.test',
      '127.0.0.1.a.test',
      'localhost/@a.test',
      'localhost:1@a.test',
    ]) {
      expect(await statusOf(host)).toEqual([host, 403]);
    }
  });
});

describe('the rate limit', () => {
  const statuses = async (config: object, addresses: (string | undefined)[]) => {
    const { get } = await serveWeb({ web: { rateLimit: 2, ...config } });
    const found = [];
    for (const address of addresses) {
      found.push((await get('/api/search', address ? { 'x-forwarded-for': address } : {})).status);
    }
    return found;
  };

  test('counts each client of a proxy by the address that the proxy saw', async () => {
    const addresses = ['192.0.2.1', '192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2'];
    expect(await statuses({}, addresses)).toEqual([200, 200, 429, 200]);
  });

  test.each([
    ['192.0.2.1:5001', '192.0.2.1:5002', '192.0.2.1', '192.0.2.2:5001'],
    ['[2001:db8::1]:5001', '[2001:db8::2]', '2001:db8::3', '[2001:db8:1::1]:5001'],
  ])('counts %s with %s and %s, and apart from %s', async (...addresses) => {
    expect(await statuses({}, addresses)).toEqual([200, 200, 429, 200]);
  });

  test('does not believe a proxy that is not trusted', async () => {
    const addresses = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
    expect(await statuses({ trustedProxies: [] }, addresses)).toEqual([200, 200, 429]);
  });

  test('spares programs on this machine', async () => {
    expect(await statuses({}, [undefined, undefined, undefined])).toEqual([200, 200, 200]);
  });

  test('covers pages, says when to come back, and never fails a probe', async () => {
    const { get } = await serveWeb({ web: { rateLimit: 1 } });
    const remote = { 'x-forwarded-for': '192.0.2.1' };
    await get('/api/search', remote);
    const { status, headers } = await get('/search?q=fox', remote);
    expect([status, Number(headers['retry-after']) > 0]).toEqual([429, true]);
    expect((await get('/healthz', remote)).status).toBe(200);
  });
});

describe('search tokens', () => {
  const CONTENT = [
    '/',
    '/search?q=fox',
    '/api/search?q=fox',
    '/api/suggest?q=f',
    '/opensearch/suggest?q=f',
    '/api/ads?q=fox',
    '/text?url=https://site.test/fox',
  ];

  test.each(['configured', 'credentials used'])('guard all content once %s', async (cause) => {
    const searchTokens = cause === 'configured' ? [TOKEN] : [];
    const { get, searcher } = await serveWeb({ access: { searchTokens } });
    searcher.credentialsUsed = cause === 'credentials used';
    for (const path of CONTENT) {
      expect([path, (await get(path)).status]).toEqual([path, 401]);
      expect([path, (await get(path, { authorization: 'Bearer no' })).status]).toEqual([path, 401]);
    }
    expect((await get('/search?q=fox', AS_ADMIN)).status).toBe(200);
    expect((await get('/healthz')).status).toBe(200);
  });

  test('guard stored text while a searcher has yet to learn of credentials', async () => {
    const { get, context } = await serveWeb();
    await context.start(async () => ({
      handlers: { MasterService: { findDocuments: () => ({ credentialsUsed: true }) } },
      stop: async () => {},
    }));
    const path = '/text?url=https://site.test/fox';
    expect((await get(path)).status).toBe(401);
    expect((await get(path, AS_ADMIN)).status).toBe(404);
  });

  test('a browser signs in with one, and may then search but not administer', async () => {
    const { get, post } = await serveWeb({ access: { searchTokens: [TOKEN] } });
    const asked = await get('/search?q=fox', { accept: 'text/html' });
    expect(asked.headers.location).toBe('/sign-in?next=%2Fsearch%3Fq%3Dfox');
    expect((await post('/sign-in', { token: 'no' })).status).toBe(401);
    expect((await post('/sign-in', { token: TOKEN, next: '/admin' })).status).toBe(401);

    const signedIn = await post('/sign-in', { token: ` ${TOKEN} `, next: '/search?q=fox' });
    expect(signedIn.headers.location).toBe('/search?q=fox');
    for (const headers of [cookieFrom(signedIn), { authorization: `Bearer ${TOKEN}` }]) {
      const { status, body } = await get('/search?q=fox', headers);
      expect([status, body.includes('/admin/judge')]).toEqual([200, false]);
      expect((await get('/admin/queries', headers)).status).toBe(401);
    }
  });
});

describe('the dashboard', () => {
  test('refuses every page and form without the secret', async () => {
    const { get, post } = await serveWeb();
    for (const page of ['', 'problems', 'pages', 'inspect', 'queries', 'ads', 'ads/edit']) {
      expect([page, (await get(`/admin/${page}`)).status]).toEqual([page, 401]);
    }
    const adForms = ['edit', 'pause', 'delete', 'advertiser', 'deposit'].map(
      (name) => `ads/${name}`,
    );
    for (const form of ['add', 'revisit', 'remove', 'restore', 'judge', ...adForms]) {
      expect([form, (await post(`/admin/${form}`, {})).status]).toEqual([form, 401]);
    }
  });

  test('gives a browser a pass that is not the secret, cannot be extended and expires', async () => {
    const { get, post } = await serveWeb();
    const signedIn = await post('/sign-in', { token: SECRET }, { 'x-forwarded-proto': 'https' });
    const [line] = signedIn.headers['set-cookie']!;
    expect(line).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(line).not.toContain(SECRET);

    const { cookie } = cookieFrom(signedIn);
    expect((await get('/admin/queries', { cookie })).status).toBe(200);
    expect((await get('/admin/queries', { cookie: cookie.replace('=', '=9') })).status).toBe(401);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 13 * 3600_000);
    expect((await get('/admin/queries', { cookie })).status).toBe(401);
  });

  test('refuses what another site sends, though the browser is signed in', async () => {
    const { get, post, origin, context } = await serveWeb();
    const session = cookieFrom(await post('/sign-in', { token: SECRET }));
    const foreign: Record<string, string>[] = [
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
    ];
    for (const headers of foreign) {
      expect((await post('/admin/judge', JUDGMENT, { ...session, ...headers })).status).toBe(403);
      expect((await post('/sign-in', { token: SECRET }, headers)).status).toBe(403);
    }
    const fetched = (dest: string) =>
      get('/admin/queries', { ...session, 'sec-fetch-site': 'same-site', 'sec-fetch-dest': dest });
    expect((await fetched('script')).status).toBe(403);
    expect((await fetched('document')).status).toBe(200);

    const judged = async () => (await context.client('FeedbackService').listJudgments({})).total;
    expect(await judged()).toBe(0);
    expect((await post('/admin/judge', JUDGMENT, { ...session, origin })).status).toBe(204);
    expect(await judged()).toBe(1);
  });
});

test.each([
  ['/search?q=a#result-2', '/search?q=a#result-2'],
  ['https://other.test/', '/'],
  ['//other.test/', '/'],
  ['/\\other.test/', '/'],
  ['/.//other.test/', '/other.test/'],
  ['javascript:alert(1)', '/'],
  ['/a\r\nSet-Cookie: x', '/aSet-Cookie:%20x'],
])('a form that asks for %j next goes to %s', (wanted, path) => {
  expect(localPath(wanted)).toBe(path);
});
