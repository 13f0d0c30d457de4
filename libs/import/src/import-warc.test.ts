import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { importWarc } from './import-warc.ts';
import { cleanUp, folderWith, recorder } from './testing/recorder.ts';
import { warcRecord, warcResponse } from './testing/warc.ts';
import { MAX_PAGE_BYTES } from './uploader.ts';

afterAll(cleanUp);

const URL = 'http://site.test/';
const HTML = 'Content-Type: text/html';

async function importedFile(file: string) {
  const { context, onWarning, ...seen } = recorder();
  const result = await importWarc(context, { file, onWarning });
  return { ...seen, result, bodies: seen.pages.map(({ body }) => body.toString()) };
}

const imported = (...parts: Buffer[]) =>
  importedFile(join(folderWith({ 'a.warc': Buffer.concat(parts) }), 'a.warc'));

test('stores pages and redirects, and only the headers that say how to read a page', async () => {
  const { pages, log, result } = await imported(
    warcRecord({ 'WARC-Type': 'request', 'WARC-Target-URI': URL }, 'GET / HTTP/1.1\r\n\r\n'),
    warcResponse(`<${URL}>`, 'home', { headers: [HTML, 'Set-Cookie: a=b', 'X-Api-Key: c'] }),
    warcResponse(`${URL}old`, '', { status: 301, headers: ['Location: /'] }),
    warcResponse(`${URL}gone`, 'none', { status: 404 }),
    warcResponse(`${URL}logo`, 'png', { headers: ['Content-Type: image/png'] }),
    warcResponse('dns:site.test', '127.0.0.1'),
  );
  expect(pages).toMatchObject([{ url: URL, headers: [{ name: 'content-type' }], imported: true }]);
  expect(log).toMatchObject([{ url: `${URL}old`, target: URL, outcome: 'OUTCOME_REDIRECTED' }]);
  expect(result.skipped).toEqual({ 'HTTP 404': 1, 'not a page': 1 });
});

test.each([
  ['Content-Encoding: gzip', gzipSync('text')],
  ['Content-Encoding: gzip', 'text'],
  ['Content-Encoding: deflate', deflateSync('text')],
  ['Content-Encoding: deflate', deflateRawSync('text')],
  ['Content-Encoding: br', brotliCompressSync('text')],
  ['Transfer-Encoding: chunked', '1;x=y\r\nt\r\n3\r\next\r\n0\r\n\r\n'],
  ['Transfer-Encoding: chunked', 'text'],
])('undoes %s (%#)', async (header, body) => {
  const { bodies } = await imported(warcResponse(URL, body, { headers: [HTML, header] }));
  expect(bodies).toEqual(['text']);
});

test('skips a body that inflates past the limit', async () => {
  const bomb = gzipSync(Buffer.alloc(MAX_PAGE_BYTES + 1), { level: 1 });
  const headers = [HTML, 'Content-Encoding: gzip'];
  const { bodies, warnings } = await imported(
    warcResponse(URL, bomb, { headers }),
    warcResponse(`${URL}next`, 'next'),
  );
  expect([bodies, warnings]).toEqual([['next'], [`Skipped ${URL}: larger than 64 MB`]]);
});

test('the latest capture of a URL gets the highest version', async () => {
  const captures = ['2002', '2003', '2001'].map((date) => warcResponse(URL, date, { date }));
  const { pages } = await imported(...captures);
  expect(pages.toSorted((a, b) => b.version - a.version)[0].body.toString()).toBe('2003');
});

test('reads records that span many reads, however they are compressed', async () => {
  const noise = fc.sample(fc.nat(), { seed: 1, numRuns: 60_000 }).join(' ');
  const records = ['a', 'b', 'c'].map((name) => warcResponse(URL + name, name + noise));
  const expected = ['a', 'b', 'c'].map((name) => name + noise);
  for (const parts of [
    records,
    records.map((r) => gzipSync(r)),
    [gzipSync(Buffer.concat(records))],
  ]) {
    expect(await imported(...parts)).toMatchObject({ bodies: expected, warnings: [] });
  }
});

describe('damage', () => {
  const bodies = ['one', 'two', 'three'];
  const records = bodies.map((body) => warcResponse(URL + body, body));

  test.each([
    ['plain', records],
    ['gzipped', records.map((record) => gzipSync(record))],
  ])('a %s file that is cut short gives its whole records, and a warning', async (_, parts) => {
    for (const length of [1, 9, 30, parts[2].length - 15]) {
      const seen = await imported(parts[0], parts[1], parts[2].subarray(0, length));
      expect(seen.bodies).toEqual(['one', 'two']);
      expect(seen.warnings).toEqual([expect.stringContaining('damaged after record 2')]);
    }
  });

  test('a changed byte in a gzip member never reaches a page', async () => {
    const members = records.map((record) => gzipSync(record, { level: 0 }));
    members[1][members[1].lastIndexOf('two')] ^= 1;
    const seen = await imported(...members);
    expect(seen.bodies).toEqual(['one']);
    expect(seen.warnings).toEqual([expect.stringContaining('incorrect data check')]);
  });

  test('another kind of file is refused', async () => {
    await expect(imported(Buffer.from('PK\x03\x04 zip'))).rejects.toThrow(/Cannot read .* as WARC/);
    await expect(imported()).rejects.toThrow('is empty');
  });
});

const data = process.env.TEST_DATA;

(data ? describe : describe.skip)("warcio's samples (need TEST_DATA)", () => {
  test.each([
    ['example.warc', 'Example Domain', 0],
    ['example.warc.gz', 'Example Domain', 0],
    ['example-resource.warc.gz', 'Example Domain', 0],
    ['example-wget-bad-target-uri.warc.gz', 'Example Domain', 0],
    ['example-iana.org-chunked.warc', 'Internet Assigned Numbers Authority', 0],
    ['example-trunc.warc', 'Example Domain', 1],
  ])('%s', async (name, title, warningCount) => {
    const { bodies, warnings } = await importedFile(join(data!, 'warc', name));
    expect(bodies).toEqual([
      expect.stringMatching(new RegExp(`^<!doctype[^]*<title>${title}`, 'i')),
    ]);
    expect(warnings).toHaveLength(warningCount);
  });
});
