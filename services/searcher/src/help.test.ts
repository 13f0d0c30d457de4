import { pagesAbout } from './testing/publish.ts';
import { pathsOf, searcherOf, stopSearchers, type TestSearcher } from './testing/searcher.ts';

let searcher: TestSearcher;
afterAll(stopSearchers);
beforeAll(async () => {
  const pages = [
    { url: '/prague', html: 'Prague is the capital of the Czech Republic.' },
    { url: '/france', html: 'France is a republic, and Paris is its capital.' },
    { url: '/guide/tea', html: 'Brew green tea with a steel kettle.' },
    { url: '/guide/cars', html: 'A sports car, with the cat nowhere near.' },
    { url: '/cats', html: 'A cat in sports gear, on a cart. The carpet is for a career cat.' },
    { url: '/clusters', html: 'Run Kubernetes behind single sign-on.' },
    { url: '/old/kettle', html: 'A kettle, a kettle, a kettle.' },
    { url: '/ten', html: 'Ten, in ticket41' },
    ...pagesAbout('common', 12),
    ...pagesAbout('tea', 12),
  ];
  const search = {
    synonyms: [
      ['k8s', 'kubernetes'],
      ['sso', 'single sign-on'],
    ],
    boosts: [{ prefix: '/guide/', boost: 100 }],
  };
  searcher = await searcherOf(pages, { search });
});

describe('partial matches', () => {
  test('follow a few full ones, and are marked', async () => {
    const response = await searcher.search('czech republic');
    expect(pathsOf(response)).toEqual(['/prague', '/france']);
    expect(response).toMatchObject({
      relaxed: true,
      total: 2,
      results: [{ relaxed: false }, { relaxed: true }],
    });
  });

  test('answer a whole question', async () => {
    expect((await searcher.find('how do I brew some green tea?'))[0]).toBe('/guide/tea');
  });

  test('keep to filters and exclusions', async () => {
    expect(
      await searcher.find('kettle prague -steel', { filters: { paths: ['/old/', '/guide/'] } }),
    ).toEqual(['/old/kettle']);
  });

  test('are left out where enough pages have every word', async () => {
    expect(await searcher.search('common filler', { limit: 100 })).toMatchObject({
      relaxed: false,
      total: 10,
    });
  });

  test('can be turned off, by the caller or the operator', async () => {
    const unrelaxed = await searcherOf([], { data: searcher.data, search: { relaxBelow: 0 } });
    expect(await searcher.find('czech republic', { strict: true })).toEqual(['/prague']);
    expect(await unrelaxed.find('czech republic')).toEqual(['/prague']);
  });
});

describe('did you mean', () => {
  test("shows the corrected query's results where there are none", async () => {
    const response = await searcher.search('Csech Republic');
    expect(response).toMatchObject({ suggestion: 'Czech Republic', corrected: true });
    expect(pathsOf(response)[0]).toBe('/prague');
  });

  test('only offers it where every word is in some page, and shows partial matches', async () => {
    expect(await searcher.search('green ten')).toMatchObject({
      suggestion: 'green tea',
      corrected: false,
      relaxed: true,
    });
  });

  test('only offers it to a strict search', async () => {
    expect(await searcher.search('Csech', { strict: true })).toMatchObject({
      suggestion: 'Czech',
      corrected: false,
      results: [],
    });
  });

  test.each([
    ['sports caw', 'sports car'],
    ['career caw', 'career cat'],
    ['"grene tea" -cofee site:site.test', '"green tea" -cofee site:site.test'],
    ['PARSI captial', 'PARIS capital'],
    ['kuberentess', 'kubernetes'],
    ['greentea', 'green tea'],
    ['commn fillr', 'common filler'],
    ['is the Csech Republic the capital of France', 'is the Czech Republic the capital of France'],
  ])('%s: %s', async (query, suggestion) =>
    expect((await searcher.search(query)).suggestion).toBe(suggestion),
  );

  test.each([
    'czech republic',
    'cart',
    'Csech kettle',
    'Csech site:site.test/guide/',
    'xylophone',
    'ticket42',
    'k8s',
  ])('offers nothing for %s', async (query) =>
    expect((await searcher.search(query)).suggestion).toBe(''),
  );
});

describe('while typing', () => {
  const suggest = async (query: string, more = {}) =>
    (await searcher.client.suggest({ query, ...more })).completions;

  test('completions have results, and words that belong together come first', async () => {
    expect((await suggest('Car')).sort()).toEqual(['Car', 'Career', 'Carpet', 'Cars', 'Cart']);
    expect(await suggest('sports ca', { limit: 1 })).toEqual(['sports car']);
    expect(await suggest('paris ca')).toEqual(['paris capital']);
    expect(await suggest('ke', { filters: { paths: ['/france'] } })).toEqual([]);
  });

  test('the last word may be a prefix', async () => {
    const response = await searcher.search('prague repu', { prefix: true });
    expect(response).toMatchObject({
      suggestion: '',
      results: [{ url: 'http://site.test/prague', relaxed: false }, { relaxed: true }],
    });
  });
});

test.each(['k8s', 'SSO'])('the synonym %s finds its page', async (query) => {
  expect(await searcher.find(query)).toEqual(['/clusters']);
});

test('a boost lifts the pages under its path, and the explanation sums to the score', async () => {
  const unboosted = await searcherOf([], { data: searcher.data });
  expect(await unboosted.find('kettle')).toEqual(['/old/kettle', '/guide/tea']);
  const [first] = (await searcher.search('kettle', { explain: true })).results;
  expect(first.url).toBe('http://site.test/guide/tea');
  expect(first.explanation.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(first.score);
});
