import { compareHits, type Hit } from '@cooper/ranking';
import fc from 'fast-check';
import { ShardSet } from './shard-set.ts';
import type { Shard } from './shard.ts';

const firstOfEach = (hits: Hit[], alike: (a: Hit, b: Hit) => boolean, most = 1) =>
  hits.filter((hit, i) => hits.slice(0, i).filter((other) => alike(hit, other)).length < most);
const folded = (hits: Hit[]) => firstOfEach(hits, (a, b) => a.group === b.group);

function leadersOf(hits: Hit[], perSite: number) {
  const distinct = firstOfEach(hits, (a, b) => a.group === b.group && a.site === b.site);
  return firstOfEach(distinct, (a, b) => a.site === b.site, perSite);
}

function shardOf(matches: Hit[]): Shard {
  return {
    rank: (_, { limit, perSite }) => ({
      hits: folded(matches).slice(0, limit),
      leaders: leadersOf(matches, perSite).slice(0, limit),
      total: folded(matches).length,
      totalExact: true,
      partial: false,
      sites: [],
    }),
    describe: () => [],
    count: () => [],
  };
}

const page = fc.record({
  site: fc.constantFrom(...'abcdefg'.split('')),
  group: fc.nat(25),
  score: fc.nat(12),
});

test('any shard count and any limit give the start of one order', async () => {
  const counts = [
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 20 }),
    fc.nat(3),
  ] as const;
  await fc.assert(
    fc.asyncProperty(
      fc.array(page, { maxLength: 60, size: 'max' }),
      ...counts,
      async (pages, shards, limit, perSite) => {
        const matches = pages
          .map((each, docId) => ({
            ...each,
            docId,
            segment: 0,
            ordinal: docId,
            url: `${each.site}/${docId}`,
          }))
          .sort(compareHits);
        const order = folded([...leadersOf(matches, perSite), ...matches]).map(({ url }) => url);

        const set = new ShardSet(
          Array.from({ length: shards }, (_, shard) =>
            shardOf(matches.filter(({ docId }) => docId % shards === shard)),
          ),
        );
        const { hits, total, totalExact } = await set.rank(
          { kind: 'and', children: [] },
          { limit, perSite, countSites: false },
        );
        expect(hits.map(({ url }) => url)).toEqual(order.slice(0, limit));
        expect(totalExact ? total : order.length).toBe(order.length);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [0, true],
  [Infinity, false],
])('counts that are due by %d mark the answer as cut short: %s', async (rankBy, cutShort) => {
  const set = new ShardSet([shardOf([])], rankBy);
  await set.count([{ kind: 'and', children: [] }], 1);
  expect(set.shortfall.includes('deadline')).toBe(cutShort);
});
