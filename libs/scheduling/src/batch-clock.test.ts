import { expect, test } from '@jest/globals';
import { BatchClock } from './batch-clock.ts';

/** The times at which blocks are sorted, where some are always waiting. */
function sortTimes(untilMs: number, backlogAt: (now: number) => number) {
  const clock = new BatchClock();
  const times: number[] = [];
  for (let now = 0; now <= untilMs; now += 50) {
    clock.observe(backlogAt(now), now);
    if (!clock.isDue(now)) continue;
    clock.sorted(now);
    times.push(now);
  }
  return times;
}

test('while indexers keep up, blocks are sorted at once and then several times a second', () => {
  expect(sortTimes(500, () => 20_000)).toEqual([0, 250, 500]);
});

test('under a backlog batches double, up to half a minute', () => {
  const seconds = sortTimes(100_000, () => 2 ** 30).map((ms) => ms / 1000);
  expect(seconds).toEqual([1, 2, 4, 8, 16, 32, 62, 92]);
});

test('a backlog stays one burst where the master misses some of it', () => {
  const clock = new BatchClock();
  clock.observe(2 ** 30, 0);
  clock.observe(2 ** 30, 8000);
  clock.sorted(8000);
  clock.observe(2 ** 30, 12_000);
  expect(clock.isDue(12_000)).toBe(false);
});

test('the end of a backlog releases what was held', () => {
  expect(sortTimes(5300, (now) => (now <= 5000 ? 2 ** 30 : 0))).toEqual([1000, 2000, 4000, 5300]);
});
