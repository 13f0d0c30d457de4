import type { Database } from '@cooper/sqlite';
import type { Host, Hosts } from './hosts.ts';
import type { Outbox } from './outbox.ts';
import { LEASABLE, TIMED } from './schema.ts';
import type { Settings } from './scope.ts';
import { State, TIMELY, URGENT, type UrlRow, type Verdict } from './url-row.ts';
import type { UrlTable } from './url-table.ts';

export const HOUR_MS = 3_600_000;
const PROMOTED_AT_ONCE = 2000;

/** Moves URLs between states, and plans their next visits. */
export class Timetable {
  /** When the next retry or revisit is due, or earlier. */
  nextDueAt = 0;
  /** Hosts whose queues have shrunk since the set was last emptied. */
  readonly progressed = new Set<Host>();
  readonly #database: Database;

  constructor(
    readonly urls: UrlTable,
    readonly hosts: Hosts,
    readonly outbox: Outbox,
    readonly settings: Settings,
    readonly now: () => number,
  ) {
    this.#database = urls.database;
  }

  enqueue(row: UrlRow, priority = row.priority): void {
    if (row.state === State.parked) Object.assign(row, { outcome: 'waiting', detail: '' });
    row.state = State.queued;
    this.urls.saveVisit(row);
    if (priority !== row.priority) this.urls.saveSighting(Object.assign(row, { priority }));
    this.hosts.wake(this.hosts.byId(row.host), priority);
  }

  park(row: UrlRow, verdict: Verdict): void {
    Object.assign(row, verdict, { state: State.parked, due: 0 });
    this.#save(row);
  }

  retry(row: UrlRow, inMs: number): void {
    Object.assign(row, { state: State.retrying, due: this.now() + inMs });
    this.#save(row);
  }

  /** Plans the next visit: sooner for a page that changed, later for one that did not. */
  rest(row: UrlRow, changed: boolean | undefined, atMostMs = Infinity): void {
    const { revisitHours, minRevisitHours, maxRevisitHours } = this.settings;
    if (row.interval === 0) row.interval = revisitHours * HOUR_MS;
    else if (changed !== undefined) row.interval *= changed ? 0.5 : 1.5;
    // A first interval that the operator set outside the bounds moves them.
    const least = Math.min(minRevisitHours, revisitHours) * HOUR_MS;
    const most = Math.max(maxRevisitHours, revisitHours) * HOUR_MS;
    row.interval = Math.min(most, Math.max(least, row.interval));
    Object.assign(row, {
      state: State.resting,
      due: this.now() + Math.min(row.interval, atMostMs),
    });
    this.#save(row);
  }

  /** Queues the retries and revisits whose time has come. */
  promote(): void {
    const now = this.now();
    if (now < this.nextDueAt) return;
    const promoted = this.#database.all<{ host: number; priority: number }>(
      `UPDATE urls SET
         priority = iif(sitemapOf != '', ${URGENT}, ${TIMELY}), state = ${State.queued}
       WHERE id IN (SELECT id FROM urls WHERE ${TIMED} AND due <= ? ORDER BY due LIMIT ?)
       RETURNING host, priority`,
      now,
      PROMOTED_AT_ONCE,
    );
    for (const { host, priority } of promoted) this.hosts.wake(this.hosts.byId(host), priority);
    this.nextDueAt = this.#database.number(`SELECT min(due) FROM urls WHERE ${TIMED}`) || Infinity;
  }

  /** Ends the wait of everything in a host's queue, with no request and no loss to the index. */
  failQueue(host: Host, { outcome, detail, until }: Verdict & { until: number }): void {
    const now = this.now();
    const queue = `host = ? AND ${LEASABLE} AND id NOT IN (SELECT value FROM json_each(?))`;
    const which = [host.id, JSON.stringify(host.leased)];
    this.#database.run(
      `INSERT INTO outbox (record)
       SELECT json_object('version', CAST(? AS INTEGER), 'url', url,
                          'outcome', 'OUTCOME_FAILED', 'detail', ?)
       FROM urls INDEXED BY queue WHERE ${queue} AND docId > 0 AND outcome != ?`,
      ...[now * 1000, detail, ...which, outcome],
    );
    this.#database.run(
      `UPDATE urls INDEXED BY queue
       SET state = ${State.resting}, outcome = ?, detail = ?, httpStatus = 0, visited = ?, due = ?,
         refetch = refetch OR outcome = 'sitemap'
       WHERE ${queue}`,
      ...[outcome, detail, now, until, ...which],
    );
    this.outbox.mayHold = true;
    this.nextDueAt = Math.min(this.nextDueAt, until);
    this.progressed.add(host);
  }

  /** Parks the pages of a host's queue that have no stored copy. */
  parkUnstored(host: Host, { outcome, detail }: Verdict): void {
    this.#database.run(
      `UPDATE urls INDEXED BY queue SET state = ${State.parked}, outcome = ?, detail = ?
       WHERE host = ? AND ${LEASABLE} AND checksum = '' AND sitemapOf = ''`,
      ...[outcome, detail, host.id],
    );
    this.progressed.add(host);
  }

  #save(row: UrlRow): void {
    this.urls.saveVisit(row);
    if (row.state !== State.parked) this.nextDueAt = Math.min(this.nextDueAt, row.due);
    this.progressed.add(this.hosts.byId(row.host));
  }
}
