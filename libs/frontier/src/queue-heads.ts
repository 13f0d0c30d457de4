import type { Host } from './hosts.ts';
import type { UrlRow } from './url-row.ts';
import type { UrlTable } from './url-table.ts';

/** The fronts of hosts' queues during one grant, read as many rows at a time as a host can take. */
export class QueueHeads {
  readonly #unread = new Map<Host, UrlRow[]>();

  constructor(
    readonly urls: UrlTable,
    readonly limit: number,
  ) {}

  /** Undefined where all of the host's queue is leased. */
  take(host: Host): UrlRow | undefined {
    let rows = this.#unread.get(host);
    if (!rows?.length) {
      const count = Math.max(1, Math.min(host.pace.burst, this.limit));
      // Trying both ends of the queue tells a run of bad pages from a host that is down.
      rows = this.urls.next(host.id, host.leased, count, host.failures % 3 === 2);
      this.#unread.set(host, rows);
    }
    return rows.shift();
  }

  /** Call where rows that were not taken have changed. */
  forget(host: Host): void {
    this.#unread.delete(host);
  }
}
