import fc from 'fast-check';
import { clauses, pages, toTestPage } from './testing/naive-search.ts';
import { publish } from './testing/publish.ts';
import { searcherOf, stopSearchers } from './testing/searcher.ts';

afterAll(stopSearchers);

test('the text of any query finds what a naive evaluator finds', async () => {
  const corpus = fc.sample(pages, { seed: 1, numRuns: 90 });
  const written = corpus.map(toTestPage);
  const { data, volume } = await searcherOf(written.slice(0, 60));
  await publish(volume, written.slice(60));
  const { search } = await searcherOf([], { data });
  const sizes = new Set<number>();

  await fc.assert(
    fc.asyncProperty(clauses, async ({ text, matches }) => {
      const expected = written.filter((_, i) => matches(corpus[i])).map(({ url }) => url);
      const all = await search(text, { limit: 100, strict: true });
      expect(all.results.map(({ url }) => url).sort()).toEqual(expected.sort());
      expect([all.total, all.totalExact]).toEqual([expected.length, true]);
      expect((await search(text, { limit: 3, strict: true })).results).toEqual(
        all.results.slice(0, 3),
      );
      sizes.add(expected.length);
    }),
    { seed: 2, numRuns: Number(process.env.TEST_FUZZ_RUNS ?? 300) },
  );
  expect(sizes.size).toBeGreaterThan(40);
});
