import type { GetStatusResponse } from '@cooper/protos';
import { CrawlMonitor, HISTORY_MS } from './crawl-monitor.ts';

const statusOf = (visits: number, due = 0) =>
  ({
    frontier: { visits, due, leased: 0 },
    index: { lagMs: 0, pendingBytes: 0 },
  }) as GetStatusResponse;

test('turns counts of visits into rates, also across a restart of the url-server', () => {
  const monitor = new CrawlMonitor();
  for (const [timeMs, visits] of [
    [0, 500],
    [2000, 600],
    [2010, 605],
    [3000, 610],
    [4000, 3],
  ]) {
    monitor.add(statusOf(visits), timeMs);
  }
  expect(monitor.samples.map(({ pagesPerSecond }) => pagesPerSecond)).toEqual([0, 50, 10, 0]);
});

test('forgets old samples, and knows when the crawl has ended', () => {
  const monitor = new CrawlMonitor();
  monitor.add(statusOf(0, 5), 0);
  expect(monitor.crawling).toBe(true);
  monitor.add(statusOf(5), HISTORY_MS + 1);
  expect([monitor.crawling, monitor.samples.length]).toEqual([false, 1]);
});
