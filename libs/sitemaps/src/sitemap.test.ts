import { gzipSync } from 'node:zlib';
import { MAX_SITEMAP_BYTES, readSitemap } from './sitemap.ts';

const BASE = 'https://site.test/sitemap.xml';
const urlsIn = async (body: string | Buffer) =>
  (await readSitemap(Buffer.from(body), BASE))?.map(({ url }) => url.slice(BASE.lastIndexOf('/')));

test('entries are read with their dates, and without their images', async () => {
  const xml = `\ufeff <?xml version="1.0"?>
    <s:urlset xmlns:s="http://www.sitemaps.org/schemas/sitemap/0.9">
      <s:url><s:loc><![CDATA[ https://site.test/a?x=1&y=2 ]]></s:loc>
        <s:lastmod>2030-01-02</s:lastmod>
        <image:image><image:loc>https://site.test/a.png</image:loc></image:image></s:url>
      <s:url><s:lastmod>soon</s:lastmod><s:loc>https://site.test/b?x=1&amp;y&z</s:loc></s:url>
      <s:url><s:loc>file:///etc/passwd</s:loc></s:url><s:url/>
    </s:urlset>`;
  expect(await readSitemap(Buffer.from(xml), BASE)).toEqual([
    { url: 'https://site.test/a?x=1&y=2', modifiedMs: Date.UTC(2030, 0, 2), nested: false },
    { url: 'https://site.test/b?x=1&y&z', modifiedMs: 0, nested: false },
  ]);
});

test('an index names sitemaps', async () => {
  const xml = '<sitemapindex><sitemap><loc>/one.xml</loc></sitemap></sitemapindex>';
  expect(await readSitemap(gzipSync(xml), BASE)).toMatchObject([{ nested: true }]);
});

test.each([
  ['https://site.test/a\r\n\r\n https://site.test/b \r\n', ['/a', '/b']],
  ['<urlset><url><loc>/a</loc></url><url><loc>/cut-sho', ['/a']],
  ['<urlset/>', []],
  ['<html><body><a><loc>/a</loc></a></body></html>', undefined],
  ['Notes\nSee this:\nhttps://site.test/a', undefined],
  ['', undefined],
])('%j gives %j', async (body, urls) => {
  expect(await urlsIn(body)).toEqual(urls);
});

test('inflating stops at the limit', async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20));
  const bomb = Buffer.concat(Array(MAX_SITEMAP_BYTES / 2 ** 20 + 1).fill(megabyte));
  await expect(urlsIn(bomb)).rejects.toMatchObject({ code: 'ERR_BUFFER_TOO_LARGE' });
});
