import type { RequestListener } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { readPage, type Resource } from '@cooper/extract';
import type { PageMarks } from '@cooper/protos';
import { answer, closeAll, serve, visitor } from './testing/visitor.ts';

afterEach(closeAll);

const endless =
  (type: string, chunk: string, everyMs: number): RequestListener =>
  (_request, response) => {
    response.writeHead(200, { 'content-type': type }).flushHeaders();
    const timer = setInterval(() => response.write(chunk), everyMs);
    response.on('close', () => clearInterval(timer));
  };

test('a page comes with the headers that say how to read it, and no cookie', async () => {
  const headers = { 'set-cookie': 'id=1', 'x-robots-tag': ['noarchive', 'nofollow'], etag: '"a"' };
  const site = await serve(answer(200, headers, 'Hello'));
  const { page, report } = await visitor({ contact: 'ops@site.test' })(`${site.origin}/a`);
  expect(report.result).toBe('VISIT_RESULT_STORED');
  expect(page).toMatchObject({ docId: 3, version: 7, body: Buffer.from('Hello') });
  expect(page!.headers!.map(({ name, value }) => `${name}: ${value}`)).toEqual([
    ...['content-type: text/html', 'x-robots-tag: noarchive', 'x-robots-tag: nofollow'],
    'etag: "a"',
  ]);
  expect(site.requests[0].headers['user-agent']).toMatch(/^Cooper\/.*ops@site.test/);
});

test('connections and lookups are kept, across an unwanted body too', async () => {
  const site = await serve(answer(404, {}, 'No such page'));
  const go = visitor();
  for (const connection of [0, 0, 1, 0]) await go(`http://site.test:${site.port}/`, { connection });
  expect([site.connections, go.lookups]).toEqual([2, ['site.test']]);
});

test('a known page is asked for conditionally', async () => {
  const lastModified = 'Tue, 01 Jan 2030 00:00:00 GMT';
  let handler = answer(200, { etag: '"a"', 'last-modified': lastModified }, 'One');
  const site = await serve((request, response) => handler(request, response));
  const go = visitor();
  const marks = (await go(`${site.origin}/`)).report.marks as PageMarks;
  const again = async (next: RequestListener) => {
    handler = next;
    const { report, page } = await go(`${site.origin}/`, { marks, served: true });
    expect(page).toBeUndefined();
    return report.result;
  };
  expect(await again(answer(304))).toBe('VISIT_RESULT_UNCHANGED');
  expect(site.requests[1].headers).toMatchObject({
    'if-none-match': '"a"',
    'if-modified-since': lastModified,
  });
  expect(await again(answer(200, { etag: '"b"' }, 'One'))).toBe('VISIT_RESULT_UNCHANGED');
  expect(await again(answer(200, {}, 'Two'))).toBe('VISIT_RESULT_CHANGED');
  expect(await again(answer(200, { 'x-robots-tag': 'none' }, 'One'))).toBe('VISIT_RESULT_CHANGED');
  expect(await again(answer(304, { 'x-robots-tag': 'noindex' }))).toBe('VISIT_RESULT_OUTDATED');
});

test.each<[string[], string, boolean]>([
  [[], '<meta name="robots" content="index, max-image-preview: none">', false],
  [[], '<meta name="robots" content="max-image-preview:none, NOINDEX">', true],
  [[], '<!-- <meta name="robots" content="noindex"> -->', false],
  [[], '<!-- Draft --><meta content="none" name="cooper">', true],
  [['max-image-preview:none'], '', false],
  [['otherbot: nofollow, noindex'], '', false],
  [['otherbot: nofollow', 'noindex'], '', true],
  [['otherbot: nofollow, cooper: noindex'], '', true],
  [['max-snippet: 20, none'], '', true],
])('the crawler and the indexer agree on noindex for %j %s', async (tags, body, noindex) => {
  const site = await serve(answer(200, { 'x-robots-tag': tags }, body));
  const { report, page } = await visitor()(`${site.origin}/`);
  expect([report.noindex, (await readPage(page as Resource)).noindex]).toEqual([noindex, noindex]);
});

test.each([
  ['gzip', gzipSync('Hello')],
  ['br', brotliCompressSync('Hello')],
  ['utf-8', Buffer.from('Hello')],
])('Content-Encoding: %s is undone', async (coding, body) => {
  const site = await serve(answer(200, { 'content-encoding': coding }, body));
  expect((await visitor()(`${site.origin}/`)).page?.body).toEqual(Buffer.from('Hello'));
});

test('large pages take turns, and all arrive whole', async () => {
  const site = await serve(answer(200, {}, Buffer.alloc(1_500_000, 'a')));
  const go = visitor();
  const visits = [...Array(9).keys()].map((connection) => go(`${site.origin}/`, { connection }));
  const sizes = (await Promise.all(visits)).map(({ page }) => page?.body?.length);
  expect(sizes).toEqual(Array(9).fill(1_500_000));
});

const bomb = answer(200, { 'content-encoding': 'gzip' }, gzipSync(Buffer.alloc(2 ** 20)));
const cutShort: RequestListener = (_request, response) =>
  void response.writeHead(200, { 'content-length': 9 }).write('a', () => response.destroy());

test.each<[string, RequestListener, string, RegExp, number?]>([
  ['a stream of video', endless('video/mp4', 'x', 5), 'UNREADABLE', /video\/mp4/],
  ['a flood of HTML', endless('text/html', 'x'.repeat(50_000), 1), 'UNREADABLE', /larger than/],
  ['a zip bomb', bomb, 'UNREADABLE', /larger than 0.1 MB/],
  ['a trickle of HTML', endless('text/html', 'x', 5), 'INTERRUPTED', /timed out/, 0.2],
  ['silence', () => {}, 'INTERRUPTED', /timed out/, 0.2],
  ['half a page', cutShort, 'INTERRUPTED', /closed/],
  ['bad gzip', answer(200, { 'content-encoding': 'gzip' }, 'plain'), 'INTERRUPTED', /damaged/],
  ['a redirect to a file', answer(302, { location: 'file:///x' }), 'HTTP_ERROR', /no http/],
])('%s stores nothing', async (...[, handler, result, detail, timeoutSeconds]) => {
  const site = await serve(handler);
  const visit = await visitor({ maxPageMegabytes: 0.1, timeoutSeconds })(`${site.origin}/`);
  expect(visit.page).toBeUndefined();
  expect(visit.report).toMatchObject({ result: `VISIT_RESULT_${result}` });
  expect(visit.report.detail).toMatch(detail);
});

test('a redirect is reported in normal form, and not followed', async () => {
  const site = await serve(answer(301, { location: Buffer.from('../é#top').toString('latin1') }));
  const { report } = await visitor()(`${site.origin}/a/b/`);
  expect([report.target, site.requests.length]).toEqual([`${site.origin}/a/%C3%A9`, 1]);
});

test.each([
  ['2', 2000],
  ['Tue, 01 Jan 2030 00:00:09 GMT', 9000],
  ['later', 0],
])('Retry-After: %s is %d ms', async (value, ms) => {
  const site = await serve(answer(429, { 'retry-after': value, date: '2030-01-01T00:00:00Z' }));
  expect((await visitor()(`${site.origin}/`)).report.retryAfterMs).toBe(ms);
});

test('a long robots.txt is cut at the end of a line', async () => {
  const site = await serve(endless('text/plain', 'Disallow: /private\n'.repeat(9000), 1));
  const { report } = await visitor()(`${site.origin}/robots.txt`, { kind: 'LEASE_KIND_ROBOTS' });
  expect(report.robots!.length).toBeGreaterThan(500 * 1024);
  expect(report.robots).toMatch(/\/private$/);
});

test('a robots.txt saved as UTF-16 is read, behind long headers', async () => {
  const body = Buffer.from('\ufeffUser-agent: *', 'utf16le');
  const site = await serve(answer(200, { 'content-security-policy': 'a'.repeat(30_000) }, body));
  const { report } = await visitor()(`${site.origin}/robots.txt`, { kind: 'LEASE_KIND_ROBOTS' });
  expect(report.robots).toBe('User-agent: *');
});

test('a closed port is unreachable, and a fetch ends with its lease', async () => {
  const lease = new AbortController();
  const site = await serve(() => lease.abort());
  const go = visitor();
  const { report } = await go(`${site.origin}/`, {}, lease.signal);
  expect(report.result).toBe('VISIT_RESULT_ABANDONED');
  site.server.close();
  expect((await go(`${site.origin}/`, { connection: 1 })).report).toMatchObject({
    result: 'VISIT_RESULT_UNREACHABLE',
    detail: 'connection refused',
  });
});
