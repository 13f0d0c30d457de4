import type { SearchResponseInput } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import { AS_ADMIN, RESULT, serveWeb, stopAll } from '../testing/serve.ts';

afterEach(stopAll);

async function pageFor(response: SearchResponseInput, query = 'q=fox', headers = {}) {
  const { get, searcher } = await serveWeb();
  searcher.answer = () => response;
  return (await get(`/search?${query}`, headers)).body;
}

test('marks exactly the highlighted words, and links to the section', async () => {
  const section = { heading: 'Dens', url: `${RESULT.url}#dens` };
  const page = await pageFor({ results: [{ ...RESULT, section }], total: 1234, elapsedMs: 2.54 });
  expect(page).toContain('Привет 🙂 <mark>мир</mark>\u00a0…</p>');
  expect(page).toContain('<a href="https://site.test/fox#dens">Dens</a>');
  expect(page).toContain('About 1,234 results in 2.5 ms');
  expect(page).not.toMatch(/sponsored/i);
});

test('markup, script URLs and terminal escapes stay text', async () => {
  const text = '"><script>alert(1)</script>\x1b[31m\x9b';
  const url = 'javascript:alert(1)';
  const { get, searcher } = await serveWeb(
    {},
    {
      AdService: {
        selectAds: () => ({ ads: [{ title: text, text, url: text, clickToken: 't' }] }),
      },
    },
  );
  const explanation = [{ signal: text, term: text, type: text, score: 1 }];
  searcher.answer = () => ({
    results: [
      { url, title: `a${text}`, snippet: text, section: { heading: `b${text}`, url }, explanation },
    ],
    suggestion: text,
    partial: true,
    partialReason: text,
    nextPageToken: text,
    sites: [{ site: text }, { site: 'site.test' }],
  });
  const encoded = encodeURIComponent(text);
  const { body, headers } = await get(`/search?q=${encoded}&site=${encoded}`, AS_ADMIN);
  expect(body).toContain('&lt;script>alert(1)');
  expect(body).not.toMatch(/<script>|href="javascript|\p{Cc}/u);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
});

test('offers a spelling, or says that it was used', async () => {
  const link = '<a href="/search?q=fox&amp;lang=en">fox</a>';
  const response = { results: [RESULT], suggestion: 'fox' };
  expect(await pageFor(response, 'q=fpx&lang=en')).toContain(`Did you mean ${link}?`);
  const corrected = await pageFor({ ...response, corrected: true }, 'q=fpx&lang=en', AS_ADMIN);
  expect(corrected).toContain(`Showing results for ${link}`);
  expect(corrected).toContain('name="query" value="fox"');
});

test('offers more from a site once, and only where it has more', async () => {
  const urls = ['https://a.test/1', 'https://a.test/2', 'https://b.test/1'];
  const sites = [
    { site: 'a.test', count: 9 },
    { site: 'b.test', count: 1 },
  ];
  const page = await pageFor({ results: urls.map((url) => ({ url })), sites });
  expect(page.match(/<a[^>]*>More from [^<]*/g)).toEqual([
    '<a href="/search?q=fox&amp;site=a.test">More from a.test',
  ]);
});

test('paging keeps the filters, and an expired page starts again', async () => {
  const { get, searcher } = await serveWeb();
  searcher.answer = () => ({
    results: [RESULT],
    offset: 10,
    previousPageToken: 'p',
    nextPageToken: 'n',
  });
  const { body } = await get('/search?q=fox&site=a.test&pageToken=t');
  expect(body).toContain('rel="prev" href="/search?q=fox&amp;site=a.test&amp;pageToken=p"');
  expect(body).toContain('rel="next" href="/search?q=fox&amp;site=a.test&amp;pageToken=n"');
  searcher.answer = () => {
    throw new RpcError(status.FAILED_PRECONDITION, 'expired');
  };
  expect((await get('/search?q=fox&pageToken=t')).headers.location).toBe('/search?q=fox');
});

test('paging keeps flags that were given without a value', async () => {
  const page = await pageFor({ results: [RESULT], nextPageToken: 'n' }, 'q=fox&strict&prefix=');
  expect(page).toContain('href="/search?q=fox&amp;strict=1&amp;prefix=1&amp;pageToken=n"');
});

test('explains empty, partial and relaxed answers', async () => {
  const empty = await pageFor({}, 'q=%22red+fox%22&site=a.test');
  expect(empty).toMatch(/No results for .*Search without filters.*Search without the quotes/);
  expect(await pageFor({ partial: true, partialReason: 'Shard 2 is down.' })).toContain(
    'Some results may be missing. Shard 2 is down.',
  );
  const results = [RESULT, { ...RESULT, title: 'The wolf', relaxed: true }];
  expect(await pageFor({ results })).toMatch(/The fox.*only some of your words.*The wolf/);
});

test('tells the public that it is still crawling, and nothing more', async () => {
  const frontier = { due: 4321, warnings: ['private.test vanished'] };
  const getStatus = () => ({
    frontier,
    index: { documents: 8765 },
    seeds: ['https://private.test/'],
  });
  const { get } = await serveWeb({}, { AdminService: { getStatus } });
  const { body } = await get('/search?q=fox');
  expect(body).toContain('Still crawling');
  expect(body).not.toMatch(/4,?321|8,?765|private\.test/);
});

test.each([
  ['fails', () => Promise.reject(new Error('broken'))],
  [
    'hangs',
    (_: unknown, { signal }: { signal: AbortSignal }) =>
      new Promise<object>((resolve) => signal.addEventListener('abort', () => resolve({}))),
  ],
])('results are shown though the adserver %s', async (_, selectAds) => {
  const { get } = await serveWeb({}, { AdService: { selectAds } });
  const { status, body } = await get('/search?q=fox');
  expect([status, body.includes('The fox')]).toEqual([200, true]);
});

test('a prefetch or a HEAD of a sponsored link is no click', async () => {
  let clicks = 0;
  const click = () => ({ url: 'https://shop.test/', charged: ++clicks });
  const { get, origin } = await serveWeb({}, { AdService: { click } });
  await get('/click/t', { 'sec-purpose': 'prefetch' });
  await fetch(`${origin}/click/t`, { method: 'HEAD', redirect: 'manual' });
  expect((await get('/click/t?url=https://other.test/')).headers.location).toBe(
    'https://shop.test/',
  );
  expect(clicks).toBe(1);
});

test('describes itself to a browser under the name that it was reached by', async () => {
  const { get } = await serveWeb({ web: { title: 'R&D' }, access: { hostNames: ['find.test'] } });
  const { body } = await get('/opensearch.xml', {
    host: 'find.test',
    'x-forwarded-proto': 'https',
  });
  expect(body).toContain('<ShortName>R&amp;D</ShortName>');
  expect(body).toContain('template="https://find.test/search?q={searchTerms}"');
  expect((await get('/opensearch/suggest?q=fo')).body).toBe('["fo",["fox"]]');
});

test('serves every file that the manual links to', async () => {
  const { get } = await serveWeb();
  const paths = new Set(['/manual/README.md']);
  for (const path of paths) {
    const { status, body } = await get(path);
    expect({ path, status }).toEqual({ path, status: 200 });
    const article = /<article.*<\/article>/s.exec(body)?.[0] ?? '';
    for (const [, link] of article.matchAll(/<(?:a href|img src)="([^":]+)"/g)) {
      paths.add(new URL(link, `http://localhost${path}`).pathname);
    }
  }
  expect(paths).toContain('/manual/examples/search.py');
});

test('serves the manual with ids on its headings, and no other file of the package', async () => {
  const { get } = await serveWeb();
  expect((await get('/manual/docs/configuration.md')).body).toMatch(/<h2 id="[a-z-]+">/);
  for (const name of ['package.json', 'docs/..%2Fpackage.json', 'docs/none.md']) {
    expect((await get(`/manual/${name}`)).status).toBe(404);
  }
});
