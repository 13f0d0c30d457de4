import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  cleanUp,
  cooper,
  page,
  runCooper,
  serveSite,
  type Site,
  startCooper,
  temporaryFolder,
  waitFor,
} from './support/index.ts';

let site: Site;
let data: string;
let searchPage: string;

const run = (...args: string[]) => cooper([...args, '--data', data]);
const fail = (...args: string[]) => runCooper([...args, '--data', data]);

async function found(query: string) {
  const response = await fetch(`${searchPage}/api/search?q=${query}&limit=100`);
  const { results = [] } = (await response.json()) as { results?: { url: string }[] };
  return results.map(({ url }) => url.slice(site.origin.length)).sort();
}

const finds = (query: string, paths: string[]) =>
  waitFor(async () => (await found(query)).join() === paths.join());

beforeAll(async () => {
  const links = ['/a/', '/lost.html', '/private/x.html', '/hidden.html', '/odd.html'];
  site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /private/',
    '/': page('Home', 'stave home', links),
    '/a/': page('Oak', 'stave oak', ['/a/1.html', '/a/2.html']),
    '/a/1.html': page('Ash', 'stave ash'),
    '/a/2.html': page('Elm', 'stave elm'),
    '/hidden.html': '<meta name="robots" content="noindex"><p>stave',
    '/odd.html': page('Red \x1b[31m alert', 'hoop'),
  });
  data = temporaryFolder();
  const started = await startCooper(['--data', data, site.origin]);
  await started.finished();
  searchPage = started.url;
});
afterAll(cleanUp);

test('status counts the pages, and lists a broken link with the page that holds it', async () => {
  const status = await run('status');
  expect(status).toMatch(/State +running/);
  expect(status).toMatch(/Index +5 pages/);
  expect(status).toMatch(new RegExp(`${site.origin}/lost.html: .*404.*\n +on ${site.origin}/\n`));
});

test.each([
  ['/a/1.html', /^In the index\.$.*by a link: \S+\/a\/$.*Next visit.*PageRank.*"more" on 1 page/ms],
  ['/private/x.html', /^Not in the index: .*robots\.txt.*\/private\//m],
  ['/hidden.html', /^Not in the index: .*noindex/m],
  ['/lost.html', /^Not in the index: .*404/m],
  ['/unlinked.html', /^Not in the index: not discovered/m],
  ['/odd.html', /Title +Red +\[31m alert/],
])('inspect tells the story of %s', async (path, story) => {
  expect(await run('inspect', site.origin + path)).toMatch(story);
});

test('revisit fetches a changed page now', async () => {
  site.pages['/a/2.html'] = page('Elm', 'stave bung');
  expect(await run('revisit', `${site.origin}/a/2.html`)).toContain('1 URL will be fetched now');
  await finds('bung', ['/a/2.html']);
});

test('remove takes out a page or a prefix until it is undone, even after compaction', async () => {
  const folder = `${site.origin}/a/`;
  expect(await run('remove', folder)).toMatch(/^Removed 1 page\..*the 2 pages under it/s);
  expect(await run('remove', `${folder}*`)).toMatch(/^Removed 2 pages\./);
  await finds('stave', ['/']);
  expect(await fail('remove', '--undo', `${folder}1.html`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`was removed with everything under ${folder}`),
  });
  expect(await run('remove', '--undo', folder)).toMatch(/^Put back 3 pages\./);

  await run('remove', '--prefix', folder);
  expect(await run('compact')).toMatch(/^Erased [3-9] records/);
  await run('remove', '--undo', folder);
  await finds('stave', ['/', '/a/', '/a/1.html', '/a/2.html']);
  expect(await run('verify')).toContain('all is sound');
});

test('add crawls another site, and removing it drops its seed', async () => {
  const other = await serveSite({ '/': page('Other', 'firkin') });
  await run('add', other.origin);
  await waitFor(async () => (await found('firkin')).length === 1);
  expect(await run('remove', '--prefix', other.origin)).toContain(
    `Dropped the seed ${other.origin}/`,
  );
  expect(JSON.parse(await run('status', '--json')).seeds).toEqual([`${site.origin}/`]);
});

test('what is not a URL gets one line', async () => {
  expect(await fail('remove', 'docs')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^cooper: "docs" is not an http or https URL.*\n$/),
  });
});
