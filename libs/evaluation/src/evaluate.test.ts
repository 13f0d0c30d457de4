import { compare, evaluate } from './evaluate.ts';
import { groupJudgments } from './judged-queries.ts';
import { locatePages } from './locate-pages.ts';
import { measure } from './measures.ts';

test('the measures of a worked example', () => {
  const { mrrAt10, successAt1, ndcgAt10, map } = measure([2, 5, 20], 4);
  expect([mrrAt10, successAt1]).toEqual([0.5, 0]);
  expect(ndcgAt10).toBeCloseTo((0.63093 + 0.38685) / (1 + 0.63093 + 0.5 + 0.43068), 4);
  expect(map).toBeCloseTo((1 / 2 + 2 / 5 + 3 / 20) / 4);
});

test('a page past the tenth counts for average precision alone', () => {
  expect(measure([11], 1)).toEqual({ mrrAt10: 0, successAt1: 0, ndcgAt10: 0, map: 1 / 11 });
});

test('a query gets better as its right pages rise or its wrong ones sink', async () => {
  const judged = groupJudgments([
    { query: 'rises', url: 'b', good: true },
    { query: 'falls', url: 'a', good: false },
    { query: 'falls', url: 'a', good: true },
    { query: 'sinks', url: 'a', good: false },
    { query: 'stays', url: 'c', good: true },
  ]);
  const before = await evaluate(judged, async () => ['a', 'b', 'c']);
  const { better, worse } = compare(before, await evaluate(judged, async () => ['b', 'a', 'c']));
  expect(before.queries).toBe(3);
  expect(before.mrrAt10).toBeCloseTo((1 / 2 + 1 + 1 / 3) / 3);
  expect(better.map(({ query }) => query)).toEqual(['rises', 'sinks']);
  expect(worse.map(({ query }) => query)).toEqual(['falls']);
});

describe('judged pages', () => {
  const urls = new Set(
    ['v2/', 'v2/ref/', 'v2/caf%C3%A9.html', 'v1/ref/'].map((path) => `http://a.test/${path}`),
  );
  const judged = (...right: string[]) => [{ query: 'q', right, wrong: [] }];

  test('are relative to the folder that has most of them', () => {
    const pages = judged('index.html', '/ref/index.html#top', 'café.html', 'HTTP://B.test/x');
    expect(locatePages(pages, urls)).toEqual({
      baseUrl: 'http://a.test/v2/',
      queries: judged(
        'http://a.test/v2/',
        'http://a.test/v2/ref/',
        'http://a.test/v2/caf%C3%A9.html',
        'http://b.test/x',
      ),
      missing: ['http://b.test/x'],
    });
  });

  test('or to the folder given', () => {
    expect(locatePages(judged('ref/'), urls, 'http://a.test/v1').queries).toEqual(
      judged('http://a.test/v1/ref/'),
    );
  });

  test('must be of some indexed site', () => {
    expect(() => locatePages(judged('other.html'), urls)).toThrow('None of the judged pages');
  });
});
