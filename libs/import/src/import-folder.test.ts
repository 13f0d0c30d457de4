import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { normaliseUrl } from '@cooper/urls';
import { defaultBaseUrl } from './file-urls.ts';
import { importFolder } from './import-folder.ts';
import { cleanUp, folderWith, recorder } from './testing/recorder.ts';
import { MAX_PAGE_BYTES } from './uploader.ts';

afterAll(cleanUp);

const BASE = 'https://site.test/docs/';

async function imported(folder: string, options: object = {}, exclude: string[] = []) {
  const { context, onWarning, ...seen } = recorder({ crawl: { exclude } });
  const result = await importFolder(context, { folder, baseUrl: BASE, onWarning, ...options });
  return { ...seen, result, paths: seen.pages.map(({ url }) => url.replace(BASE, '')) };
}

test('takes the types that Cooper reads, and nothing hidden', async () => {
  const names = ['a.HTML', 'b.md', 'c/d.txt', 'e.pdf', 'f.png', 'Makefile', '.git/g.html', '.h.md'];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, name])));
  const { paths, pages } = await imported(folder, { baseUrl: 'HTTPS://site.test/docs' });
  expect(paths).toEqual(['a.HTML', 'b.md', 'c/d.txt', 'e.pdf']);
  expect(pages[1]).toMatchObject({ docId: 2, imported: true, body: Buffer.from('b.md') });
  expect(pages[1].headers).toContainEqual({ name: 'content-type', value: 'text/markdown' });
});

test('no page is written over by those of later batches', async () => {
  const bodies = Array.from({ length: 24 }, (_, n) => `${n} `.repeat(n === 7 ? 2e6 : 3e5));
  const files = Object.fromEntries(bodies.map((body, n) => [`${100 + n}.txt`, body]));
  const { pages } = await imported(folderWith(files));
  const areWhole = pages.map(({ body }, n) => Buffer.from(bodies[n]).equals(body));
  expect(areWhole).toEqual(bodies.map(() => true));
});

test.each([
  ['a b.html', 'a b.html'],
  ['a b.html', 'a%20b.html'],
  ['café.html', 'caf%c3%a9.html'],
  ['C#?.html', 'C%23%3F.html'],
  ['100%41.html', '100%2541.html'],
  ['c++:(x),y.html', './c++:(x),y.html'],
  ['a\\b.html', 'a%5Cb.html'],
])('the file %j is where a link to %j leads', async (name, href) => {
  const { pages } = await imported(folderWith({ [name]: '' }));
  expect(pages.map(({ url }) => url)).toEqual([normaliseUrl(href, BASE)]);
});

test('links to a folder lead to its index page', async () => {
  const { paths, log } = await imported(folderWith({ 'ref/index.html': '', 'ref/README.md': '' }));
  expect(paths).toEqual(['ref/README.md', 'ref/index.html']);
  const redirect = { outcome: 'OUTCOME_REDIRECTED', target: `${BASE}ref/index.html` };
  expect(log).toMatchObject([
    { url: `${BASE}ref/`, ...redirect },
    { url: `${BASE}ref`, ...redirect },
  ]);
});

test('follows symbolic links, but not round in circles or upwards', async () => {
  const top = folderWith({ 'site/v2/a.html': '', 'shared/b.html': '', 'outside.html': '' });
  const links = {
    latest: 'v2',
    'v2/loop': '..',
    up: '..',
    shared: '../shared',
    'c.html': 'v2/a.html',
    'broken.html': 'nowhere',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(top, 'site', name));
  const { paths, warnings } = await imported(join(top, 'site'));
  expect(paths).toEqual(['c.html', 'v2/a.html', 'shared/b.html']);
  expect(warnings).toEqual([expect.stringMatching(/broken.html: no such file/)]);
});

test('keeps to the given paths', async () => {
  const folder = folderWith({ 'README.md': '', 'docs/a.md': '', 'src/b.md': '' });
  const { paths } = await imported(folder, { paths: ['README.md', 'docs'] });
  expect(paths).toEqual(['README.md', 'docs/a.md']);
});

test('skips what is excluded or too large, and says so', async () => {
  const folder = folderWith({ 'a.html': '', 'drafts/b.html': '', 'huge.txt': '' });
  truncateSync(join(folder, 'huge.txt'), MAX_PAGE_BYTES + 1);
  const { paths, result } = await imported(folder, {}, [`${BASE}drafts/*`]);
  expect(paths).toEqual(['a.html']);
  expect(result.skipped).toEqual({ 'removed or excluded': 1, 'larger than 64 MB': 1 });
});

test('stores every page once, over many batches', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${100 + index}.txt`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, 'x'.repeat(400_000)])));
  const { paths, result } = await imported(folder);
  expect(paths.toSorted()).toEqual(names);
  expect(result).toMatchObject({ stored: 40, bytes: 16_000_000 });
});

test('refuses a bad base URL, and a folder with no pages', async () => {
  const folder = folderWith({ 'logo.png': '' });
  await expect(imported(folder, { baseUrl: 'site.test' })).rejects.toThrow('The base URL must');
  await expect(imported(folder)).rejects.toThrow('Found no HTML');
});

test('a folder with no base URL gets an origin of its own', () => {
  expect(defaultBaseUrl('/srv/Über uns_2')).toBe('http://uber-uns-2.localhost/');
  expect(defaultBaseUrl('/srv/文書')).toBe('http://files.localhost/');
});
