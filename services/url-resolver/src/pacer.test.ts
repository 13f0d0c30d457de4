import { Pacer } from './pacer.ts';

/** How many analyses an hour of changes, one every `stepMs`, brings about. */
function analysesInAnHour(stepMs: number, databaseBytes: number): number {
  const pacer = new Pacer(30_000);
  let analyses = 0;
  for (let now = 0; now < 3_600_000; now += stepMs) {
    pacer.noteChange(now);
    if (pacer.dueIn(now, databaseBytes) >= stepMs) continue;
    pacer.noteAnalysis();
    analyses++;
  }
  return analyses;
}

test('a small collection is analysed soon after it falls quiet', () => {
  const pacer = new Pacer(30_000);
  pacer.noteChange(0);
  pacer.noteChange(500);
  expect(pacer.dueIn(1000, 10_000)).toBe(1500);
  pacer.noteActivity(2400);
  expect(pacer.dueIn(2500, 10_000)).toBe(1900);
});

test('a crawl that never pauses is analysed after each delay', () => {
  expect(analysesInAnHour(100, 10_000)).toBe(119);
});

test('the bytes analysed in an hour do not grow with the collection or with the batches', () => {
  for (const bytes of [1e7, 1e8, 1e9]) {
    for (const stepMs of [100, 5000]) {
      expect(analysesInAnHour(stepMs, bytes) * bytes).toBeLessThanOrEqual(3.6e9);
      expect(analysesInAnHour(stepMs, bytes)).toBeGreaterThan(0);
    }
  }
});
