import { searcherOf, stopSearchers, type TestSearcher } from './testing/searcher.ts';

let searcher: TestSearcher;
afterAll(stopSearchers);
beforeAll(async () => {
  searcher = await searcherOf([
    { url: '/1', title: 'C', html: 'The C language came before C++ and C#.' },
    { url: '/2', title: 'C++', html: 'The C++ language came after C and before C#.' },
    { url: '/3', title: 'C#', html: 'The C# language came after C and C++.' },
    { url: '/a', html: 'Set max_pool_size. Call Queue.drainAll(). 図書館 Dvořák <p>red fox den' },
    { url: '/b', html: 'Set max_depth. 地図 Dvořák'.normalize('NFD') + '<p>fox red den' },
    { url: '/guide/c', html: 'Make a backup with --force. 東京の大学' },
    { url: '/d', html: 'Restore a backup by force, or overwrite it.' },
    { url: '/e', title: 'The &lt;details&gt; tag', html: 'Write &lt;details&gt; to fold.' },
    { url: '/f', html: 'Привет 🙂 мир' },
  ]);
});

test.each([
  ['C', '/1'],
  ['C++', '/2'],
  ['C#', '/3'],
])('%s puts its own page first', async (query, path) => {
  expect((await searcher.find(query))[0]).toBe(path);
});

test.each([
  ['pool', ['/a']],
  ['max_pool_size', ['/a']],
  ['drainAll', ['/a']],
  ['Queue.drainAll', ['/a']],
  ['Queue.drainAll()', ['/a']],
  ['drain all', ['/a']],
  ['図書館', ['/a']],
  ['dvorak', ['/a', '/b']],
  ['Dvořák'.normalize('NFD'), ['/a', '/b']],
  ['"red fox" den', ['/a']],
  ['site:site.test/guide/ backup', ['/guide/c']],
  ['--force', ['/guide/c']],
])('%s finds %j', async (query, paths) => {
  const response = await searcher.search(query);
  expect(response).toMatchObject({
    relaxed: false,
    corrected: false,
    total: paths.length,
    totalExact: true,
  });
  expect((await searcher.find(query)).sort()).toEqual(paths);
});

test.each([
  ['pool_size', '/a'],
  ['--overwrite', '/d'],
  ['東京大学', '/guide/c'],
])('%s is found by its parts, and marked', async (query, path) => {
  expect((await searcher.search(query)).results).toMatchObject([
    { url: `http://site.test${path}`, relaxed: true },
  ]);
  expect(await searcher.find(query, { strict: true })).toEqual([]);
});

test.each(['note:', 'std::map', '~', '"open', '(a OR', '', ' ', '-', '*', '\0'])(
  '%j is no error',
  async (query) => {
    expect((await searcher.search(query)).partial).toBe(false);
  },
);

test('markup in a page is text', async () => {
  expect((await searcher.search('fold')).results).toMatchObject([
    { title: 'The <details> tag', snippet: 'Write <details> to fold.' },
  ]);
});

test('highlights count UTF-16 code units', async () => {
  expect((await searcher.search('мир')).results).toMatchObject([
    { snippet: 'Привет 🙂 мир', highlights: [{ start: 10, end: 13 }] },
  ]);
});
