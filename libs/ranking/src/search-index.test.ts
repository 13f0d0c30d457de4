import { temporaryVolume } from '@cooper/barrels/testing';
import fc from 'fast-check';
import { compareHits, Index, limitListMemory, resolveWeights } from './index.ts';
import { hitsOf, matches } from './testing/naive-match.ts';
import { naiveScorer } from './testing/naive-score.ts';
import { commonPhrases, indexPages, randomPages, randomQuery } from './testing/random-corpus.ts';

const SEED = Number(process.env.TEST_SEED ?? 1998);
const volume = temporaryVolume();
const pages = randomPages(760, SEED).map((page) => ({ ...page, hits: hitsOf(page) }));
const segments = [indexPages(volume, pages.slice(0, 700)), indexPages(volume, pages.slice(700))];
const index = Index.open(volume, segments);
afterAll(() => index.close());

const boosts = [
  { prefix: '/x/', boost: 0.25 },
  { prefix: 'http://a.test/sort', boost: -0.5 },
];
const anyWeights = fc.constantFrom(
  resolveWeights(),
  resolveWeights({ body: 3, rank: 2, length: 1, nameTitle: 0, nearBody: 2 }),
);
const matching = (query, weights) =>
  pages.filter((page) => !page.deleted && matches(page, query, weights));
const firstOfEach = (items, keyOf, most = 1) => {
  const seen = new Map();
  return items.filter(
    (item) => seen.set(keyOf(item), (seen.get(keyOf(item)) ?? 0) + 1).get(keyOf(item)) <= most,
  );
};
// Sums taken in another order differ in their last bits.
const rounded = (score) => Math.round(score * 1e8 + 0.137);

test.each([
  ['every operator', randomQuery],
  ['common phrases within operators', commonPhrases],
])('pruned top-k equals brute force over the words of the pages, for %s', (_, anyQuery) => {
  fc.assert(
    fc.property(anyQuery, anyWeights, fc.constantFrom(1, 3, 10), (query, weights, limit) => {
      const score = naiveScorer(pages, query, weights);
      const boostOf = ({ url }) =>
        (url.includes('/x/') ? 0.25 : 0) - (url.startsWith('http://a.test/sort') ? 0.5 : 0);
      const all = matching(query, weights)
        .map((page) => ({ ...page, score: rounded(score(page) + boostOf(page)) }))
        .sort(compareHits);
      const expected = firstOfEach(all, ({ group }) => group);
      const leaders = firstOfEach(
        firstOfEach(all, ({ site, group }) => site + group),
        ({ site }) => site,
        2,
      );

      const found = index.rank({ query, weights, boosts, limit, perSite: 2 });
      expect(found.hits.map((hit) => rounded(hit.score))).toEqual(
        expected.slice(0, limit).map((hit) => hit.score),
      );
      expect(found.leaders.map((hit) => rounded(hit.score))).toEqual(
        leaders.slice(0, limit).map((hit) => hit.score),
      );
      for (const hit of found.hits)
        expect(rounded(hit.score)).toBe(all.find(({ url }) => url === hit.url)?.score);
      expect(found.totalExact ? found.total : expected.length).toBe(expected.length);
    }),
    { seed: SEED, numRuns: Number(process.env.TEST_RUNS ?? 100) },
  );
});

test('a short list is the start of the whole one, ties by URL, on one shard or three', () => {
  const shards = [0, 1, 2].map((shard) => Index.open(volume, segments, { shard, shards: 3 }));
  fc.assert(
    fc.property(randomQuery, anyWeights, (query, weights) => {
      const whole = index.rank({ query, weights, limit: pages.length }).hits;
      expect(whole).toEqual(whole.toSorted(compareHits));
      expect(index.rank({ query, weights, limit: 5 }).hits).toEqual(whole.slice(0, 5));
      const merged = shards
        .flatMap((shard) => shard.rank({ query, weights, limit: 5 }).hits)
        .sort(compareHits);
      expect(firstOfEach(merged, ({ group }) => group).slice(0, 5)).toEqual(whole.slice(0, 5));
    }),
    { seed: SEED, numRuns: 60 },
  );
  for (const shard of shards) shard.close();
});

test('counts are those of the matching pages, in all and by site', () => {
  const weights = resolveWeights();
  fc.assert(
    fc.property(fc.oneof(randomQuery, commonPhrases), (query) => {
      const all = matching(query, weights);
      const sites = new Map();
      for (const { site } of firstOfEach(all, ({ site, group }) => site + group))
        sites.set(site, (sites.get(site) ?? 0) + 1);
      const total = new Set(all.map(({ group }) => group)).size;
      expect(index.rank({ query, weights, limit: 1, countSites: true })).toMatchObject({
        total,
        totalExact: true,
        sites,
      });
      expect(index.count(query, 300)).toBe(Math.min(300, all.length));
    }),
    { seed: SEED + 1, numRuns: 100 },
  );
});

test('a total that depends on untested phrases is an estimate, and near the count', () => {
  const weights = resolveWeights();
  const word = (text) => ({ kind: 'word', word: text, match: 'exact' });
  const phrase = { kind: 'phrase', words: ['the', 'run'] };
  for (const query of [
    { kind: 'or', children: [{ kind: 'language', tag: 'de' }, phrase] },
    { kind: 'and', children: [word('the'), { kind: 'not', child: phrase }] },
  ]) {
    const count = new Set(matching(query, weights).map(({ group }) => group)).size;
    const { total, totalExact } = index.rank({ query, weights, limit: 1 });
    expect(totalExact).toBe(false);
    expect(Math.abs(total / count - 1)).toBeLessThan(0.2);
  }
});

test('an explanation sums to the score', () => {
  fc.assert(
    fc.property(randomQuery, anyWeights, (query, weights) => {
      const { hits } = index.rank({ query, weights, boosts, limit: 3 });
      for (const { score, explanation } of index.describe({
        query,
        weights,
        boosts,
        hits,
        explain: true,
      })) {
        expect(explanation.reduce((sum, part) => sum + part.weight * part.factor, 0)).toBeCloseTo(
          score,
          9,
        );
      }
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test('results do not depend on what earlier queries and generations left in memory', () => {
  const weights = resolveWeights();
  // Its pages are far longer, so that it moves the mean length that bounds were made for.
  const long = randomPages(60, SEED + 1).map((page) => ({
    ...page,
    docId: page.docId + 100_000,
    group: page.group + 100_000,
    blocks: Array.from({ length: 12 }, () => page.blocks).flat(),
  }));
  const grown = [...segments, indexPages(volume, long)];
  const [later, fresh] = [Index.open(volume, grown, undefined, index), Index.open(volume, grown)];
  const queries = fc.sample(randomQuery, { seed: SEED, numRuns: 50 });
  const rankAll = (on) =>
    queries.map((query) => {
      const { hits, leaders } = on.rank({ query: { ...query }, weights, limit: 4, perSite: 2 });
      return { hits, leaders };
    });
  limitListMemory(0);
  const [first, firstLater] = [rankAll(index), rankAll(fresh)];
  // At the smaller, lists are dropped and the most used are moved every few queries.
  for (const bytes of [100_000, Infinity]) {
    limitListMemory(bytes);
    expect(rankAll(index)).toEqual(first);
    expect(rankAll(later)).toEqual(firstLater);
  }
  later.close();
  fresh.close();
});

test('past its deadline a search is partial, and returns only true matches', () => {
  const weights = resolveWeights();
  const the = { kind: 'word', word: 'the', match: 'exact' } as const;
  const query = {
    kind: 'and' as const,
    children: [
      the,
      { kind: 'not' as const, child: { kind: 'phrase' as const, words: ['the', 'run'] } },
    ],
  };
  const { hits, partial, totalExact } = index.rank({ query, weights, limit: 1000, deadline: 0 });
  expect({ partial, totalExact }).toEqual({ partial: true, totalExact: false });
  expect(matching(query, weights).map(({ url }) => url)).toEqual(
    expect.arrayContaining(hits.map(({ url }) => url)),
  );
});

test('a word with many forms in one page scores as brute force has it', () => {
  const weights = resolveWeights();
  const forms = 'bcdfghk'.split('').flatMap((a, _, all) => all.map((b) => `zo${a}${b}`));
  const blocks = ['plain', 'strong', 'heading'].map((style, turn) => ({
    style,
    words: forms.flatMap((form, i) => (i % 3 === turn ? [form, 'oak'] : [form])).reverse(),
  }));
  const page = { ...randomPages(1, SEED)[0], blocks, deleted: false };
  const own = [{ ...page, hits: hitsOf(page) }];
  const query = {
    kind: 'and',
    children: [
      { kind: 'word', word: 'oak', match: 'forms' },
      { kind: 'word', word: 'zo', match: 'prefix' },
    ],
  };
  const small = Index.open(volume, [indexPages(volume, own)]);
  const [{ score }] = small.rank({ query, weights, limit: 1 }).hits;
  expect(score).toBeCloseTo(naiveScorer(own, query, weights)(own[0]), 9);
  small.close();
});

test('a generation outlives the one whose files it shares', () => {
  const first = Index.open(volume, segments);
  const second = Index.open(
    volume,
    [{ ...segments[0], deletions: '' }, segments[1]],
    undefined,
    first,
  );
  first.close();
  const query = { kind: 'word', word: 'test', match: 'exact' } as const;
  expect(second.count(query)).toBe(700 + pages.slice(700).filter(({ deleted }) => !deleted).length);
  second.close();
});
