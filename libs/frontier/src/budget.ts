import type { Core } from './core.ts';
import type { Host } from './hosts.ts';
import type { Verdict } from './url-row.ts';

/** Counts stored pages, and leases that may become one, against the page budgets. */
export class Budget {
  readonly #pledged = new Map<Host, number>();
  #pledges = 0;

  constructor(readonly core: Core) {}

  /** Whether one more page fits: 'later' where that depends on leases that are still out. */
  check(host: Host): Verdict | 'later' | undefined {
    const { database, settings } = this.core;
    const { maxPages = Infinity, maxPagesPerHost } = settings;
    const here = database.number('SELECT stored FROM hosts WHERE id = ?', host.id);
    const total = 'SELECT sum(stored) FROM tallies';
    const all = maxPages === Infinity ? 0 : database.number(total);
    if (all >= maxPages) return { outcome: 'over budget', detail: `crawl.maxPages is ${maxPages}` };
    if (here >= maxPagesPerHost) {
      return { outcome: 'over budget', detail: `crawl.maxPagesPerHost is ${maxPagesPerHost}` };
    }
    const hostIsFull = here + (this.#pledged.get(host) ?? 0) >= maxPagesPerHost;
    return hostIsFull || all + this.#pledges >= maxPages ? 'later' : undefined;
  }

  pledge(host: Host, pages: 1 | -1): void {
    this.#pledges += pages;
    const pledged = (this.#pledged.get(host) ?? 0) + pages;
    if (pledged === 0) this.#pledged.delete(host);
    else this.#pledged.set(host, pledged);
  }
}
