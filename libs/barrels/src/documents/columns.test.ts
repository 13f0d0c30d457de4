import { bucketOf, BUCKETS } from './columns.ts';

test.each([
  [100, 2, 0.1],
  [5000, 4, 0.15],
  [100_000, 8, 0.15],
  [2_000_000, 32, 0.05],
])('%i docIDs fall evenly on %i shards', (pages, shards, tolerance) => {
  const counts = Array(shards).fill(0);
  for (let docId = 1; docId <= pages; docId++)
    counts[Math.floor((bucketOf(docId) * shards) / BUCKETS)]++;
  expect(Math.max(...counts)).toBeLessThan((pages / shards) * (1 + tolerance));
});

test('in a large index, neighbouring docIDs share a bucket', () => {
  const buckets = Array.from({ length: 10_000 }, (_, i) => bucketOf(40_000 + i));
  expect(new Set(buckets).size).toBeLessThan(12);
});
