import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { carry, fold, reclaim, type Sized } from './merge-policy.ts';

const KIB = 1024;
const sized = (bytes: number, live = 100): Sized => ({ bytes, count: 100, live });
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** Adds segments one by one, merging all that `choose` asks for. Counts every byte written. */
function simulate(sizes: number[], choose: (segments: Sized[]) => Sized[]) {
  let segments: Sized[] = [];
  let [written, most] = [0, 0];
  for (const size of sizes) {
    segments.push(sized(size));
    written += size;
    for (let sources = choose(segments); sources.length > 0; sources = choose(segments)) {
      const merged = sized(sum(sources.map(({ bytes }) => bytes)));
      segments = [...segments.filter((segment) => !sources.includes(segment)), merged];
      written += merged.bytes;
    }
    most = Math.max(most, segments.length);
  }
  return { sizes: segments.map(({ bytes }) => bytes).sort((a, b) => b - a), written, most };
}

test.each([
  [1, [1]],
  [4, [4]],
  [6, [4, 2]],
  [7, [4, 2, 1]],
  [37, [32, 4, 1]],
])('in base two, %i full batches leave the binary digits %j', (batches, digits) => {
  const { sizes } = simulate(Array(batches).fill(1), (segments) => carry(segments, 2, 1));
  expect(sizes).toEqual(digits);
});

test('one main index costs n(n + 1)/2, and logarithmic merging n log n', () => {
  const intoMain = (segments: Sized[]) => (segments.length > 1 ? segments : []);
  // The simulation also counts the auxiliary segment of each batch after the first.
  expect(simulate([1, 1, 1, 1], intoMain).written - 3).toBe(10);
  const batches = Array(1024).fill(1);
  expect(simulate(batches, intoMain).written - 1023).toBe((1024 * 1025) / 2);
  expect(simulate(batches, (segments) => carry(segments, 2, 1)).written).toBe(1024 * (1 + 10));
});

test.each([
  ['carrying', (segments: Sized[]) => carry(segments, 8)],
  ['folding after every batch', fold],
])('%s keeps bytes written and segments logarithmic, whatever the batches', (_, choose) => {
  const batches = fc.array(fc.integer({ min: 64 * KIB, max: 4096 * KIB }), {
    minLength: 50,
    maxLength: 300,
  });
  fc.assert(
    fc.property(batches, (sizes) => {
      const { written, most } = simulate(sizes, choose);
      const levels = Math.log2(sum(sizes) / (64 * KIB));
      expect(written).toBeLessThan(sum(sizes) * levels);
      expect(most).toBeLessThan(3 * levels);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('folding leaves alone a segment that dwarfs the rest', () => {
  const [large, ...small] = [100_000, 900, 300, 5].map((kib) => sized(kib * KIB));
  expect(new Set(fold([large, ...small]))).toEqual(new Set(small));
  expect(fold([large, small[0]])).toEqual([]);
});

test('a segment is written again once over a third of it is dead', () => {
  const wasteful = sized(KIB, 60);
  expect(reclaim([sized(KIB, 70), wasteful])).toEqual([wasteful]);
});
