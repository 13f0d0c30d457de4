import type { GetStatusResponse } from '@cooper/protos';
import { Notifier, type ServiceContext } from '@cooper/rpc';

export const HISTORY_MS = 600_000;
const BUSY_INTERVAL_MS = 1000;
const IDLE_INTERVAL_MS = 10_000;
const TIMEOUT_MS = 5000;

export interface Sample {
  timeMs: number;
  pagesPerSecond: number;
  /** URLs due or being fetched. */
  frontier: number;
  lagMs: number;
}

/** Watches the crawl, for the dashboard's charts and the search page's "still crawling". */
export class CrawlMonitor {
  /** The last ten minutes, the oldest first. */
  readonly samples: Sample[] = [];
  /** All that a public page may tell of the crawl. */
  crawling = false;
  readonly #hurry = new Notifier();
  #visits = 0;

  /** Takes the next sample now. */
  hurry(): void {
    this.#hurry.notify();
  }

  async run(context: ServiceContext, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const admin = context.client('AdminService');
        this.add(await admin.getStatus({}, { signal, timeoutMs: TIMEOUT_MS }), Date.now());
      } catch {
        // Searching goes on without the master, and the dashboard reports its absence itself.
        this.crawling = false;
      }
      const isStarting = this.samples.length < 3;
      const interval = this.crawling || isStarting ? BUSY_INTERVAL_MS : IDLE_INTERVAL_MS;
      await this.#hurry.wait(interval, signal);
    }
  }

  add({ frontier, index }: GetStatusResponse, timeMs: number): void {
    if (!frontier || !index) return;
    const last = this.samples.at(-1);
    // Samples close together would turn one page into a spike.
    if (last && timeMs - last.timeMs < BUSY_INTERVAL_MS / 2) return;
    const waiting = frontier.due + frontier.leased;
    // The count starts again with the url-server.
    const visits = Math.max(0, frontier.visits - this.#visits);
    this.samples.push({
      timeMs,
      pagesPerSecond: last ? (visits * 1000) / (timeMs - last.timeMs) : 0,
      frontier: waiting,
      lagMs: index.lagMs,
    });
    while (this.samples[0].timeMs < timeMs - HISTORY_MS) this.samples.shift();
    this.#visits = frontier.visits;
    this.crawling = waiting > 0 || index.pendingBytes > 0;
  }
}
