import type { LeaseInput, LeaseUrlsRequest, VisitReport } from '@cooper/protos';
import { Budget } from './budget.ts';
import type { Core } from './core.ts';
import { close, noteAnswer } from './host-health.ts';
import type { Errand, Host } from './hosts.ts';
import { KEEP_ALIVE_MS } from './pace.ts';
import { QueueHeads } from './queue-heads.ts';
import type { RobotsBook } from './robots-book.ts';
import { takeRobotsReport } from './robots-reports.ts';
import { NO_MARKS, State, URGENT, type UrlRow } from './url-row.ts';
import type { Visits } from './visits.ts';

/** Bounds the work of one call where many hosts, or URLs, turn out to need no request. */
const MOST_STEPS = 2000;
const MOST_PASSED_OVER = 200;
/** How soon to look again at hosts that a crawler could not be given. */
const PASSED_OVER_MS = 100;

type Task = { errand: Errand; row?: undefined } | { row: UrlRow; errand?: undefined };

type Held = Task & {
  host: Host;
  connection: number;
  leasedAt: number;
  expiresAt: number;
  /** True where a visit was asked for after this one began. */
  again?: boolean;
};

const addsPage = (row?: UrlRow): boolean => row?.checksum === '' && row.sitemapOf === '';

/** Grants leases and takes them back. They live in memory: after a restart all are void. */
export class Leases {
  readonly #held = new Map<number, Held>();
  readonly #budget: Budget;

  constructor(
    readonly core: Core,
    readonly robots: RobotsBook,
    readonly visits: Visits,
  ) {
    this.#budget = new Budget(core);
  }

  get size(): number {
    return this.#held.size;
  }

  /** How many are for rows, which stay queued while leased. */
  get rows(): number {
    return [...this.#held.values()].filter(({ row }) => row !== undefined).length;
  }

  /** `retryAt` is when there may be more for this crawler, should nothing else happen. */
  grant({ crawler, limit, capacity }: LeaseUrlsRequest): { leases: LeaseInput[]; retryAt: number } {
    const { hosts, timetable, now } = this.core;
    // However slow a host is, half of a crawler is left for the others.
    const share = hosts.size > 1 ? Math.ceil(Math.max(capacity, limit) / 2) : Infinity;
    const leases: LeaseInput[] = [];
    const passedOver: Host[] = [];
    timetable.promote();
    const heads = new QueueHeads(this.core.urls, limit);
    for (let step = 0; step < MOST_STEPS && leases.length < limit; step++) {
      const host = passedOver.length < MOST_PASSED_OVER ? hosts.take() : undefined;
      if (host === undefined) break;
      if (!this.#failIfClosed(host)) {
        const hasRoom = host.pace.activeIn(crawler) < share;
        const connection = hasRoom ? host.pace.connectionFor(crawler, now()) : undefined;
        const task = connection === undefined ? 'later' : this.#nextTask(host, heads);
        if (task === 'later') {
          passedOver.push(host);
          continue;
        }
        if (task !== undefined) leases.push(this.#lease(host, task, connection!, crawler));
      }
      hosts.schedule(host);
    }
    const soon = passedOver.length > 0 ? now() + PASSED_OVER_MS : Infinity;
    const next = passedOver.length < MOST_PASSED_OVER ? hosts.nextTurnAt : Infinity;
    for (const host of passedOver) hosts.schedule(host);
    return { leases, retryAt: Math.min(soon, next, timetable.nextDueAt) };
  }

  /** A report under a lease that is not held does nothing. */
  take(report: VisitReport): void {
    const held = this.#held.get(report.token);
    if (held === undefined) return;
    const { core } = this;
    const { host, errand, row: leased } = held;
    const now = core.now();
    const abandoned = report.result === 'VISIT_RESULT_ABANDONED';
    this.#held.delete(report.token);
    host.pace.end(held.connection, Math.max(held.leasedAt, now - report.ageMs), now);
    if (!abandoned && report.result !== 'VISIT_RESULT_GUARDED') {
      noteAnswer(core, host, report, held.leasedAt);
    }
    if (errand !== undefined) {
      takeRobotsReport(core, this.robots, errand, report);
    } else {
      host.leased = host.leased.toSpliced(host.leased.indexOf(leased.id), 1);
      if (addsPage(leased)) this.#budget.pledge(host, -1);
      const row = core.urls.byId(leased.id);
      if (row.state !== State.queued) {
        // It left the scope meanwhile. What the crawler stored of it is no longer known.
        const served = report.result === 'VISIT_RESULT_STORED' ? 1 : row.served;
        core.urls.saveVisit(Object.assign(row, NO_MARKS, { served }));
      } else if (abandoned) {
        core.hosts.wake(host, row.priority);
      } else {
        this.visits.take(row, report);
        if (held.again) core.timetable.enqueue(row, URGENT);
      }
    }
    core.hosts.schedule(host);
  }

  /** Returns the tokens that are not held. */
  renew(tokens: number[]): number[] {
    const expiresAt = this.#expiry();
    return tokens.filter((token) => {
      const held = this.#held.get(token);
      if (held !== undefined) held.expiresAt = expiresAt;
      return held === undefined;
    });
  }

  /** Takes back the leases that were not renewed in time, and says whether there were any. */
  expire(): boolean {
    const now = this.core.now();
    const lapsed = [...this.#held].filter(([, { expiresAt }]) => expiresAt <= now);
    for (const [token] of lapsed) this.take(abandonment(token));
    return lapsed.length > 0;
  }

  /** Has the leased URLs in a range fetched once more, since they may have been read already. */
  repeat([first, last]: [string, string]): void {
    for (const held of this.#held.values()) {
      if (held.row && held.row.url >= first && held.row.url <= last) held.again = true;
    }
  }

  #expiry(): number {
    return this.core.now() + this.core.settings.leaseSeconds * 1000;
  }

  #failIfClosed(host: Host): boolean {
    const { hosts, timetable } = this.core;
    const closure = hosts.closure(host);
    if (closure === undefined) return false;
    timetable.failQueue(host, closure);
    host.hasWork = false;
    for (const { owner } of host.errands.splice(0)) {
      owner.awaitingRobots = false;
      const detail = `robots.txt is unavailable: ${closure.detail}`;
      if (owner !== host) close(this.core, owner, { outcome: 'failed', detail });
      hosts.schedule(owner);
    }
    return true;
  }

  /** Undefined where this step led to no request. */
  #nextTask(host: Host, heads: QueueHeads): Task | 'later' | undefined {
    const { traps, timetable, settings } = this.core;
    const errand = host.errands.shift();
    if (errand !== undefined) return { errand };
    const row = heads.take(host);
    host.hasWork = row !== undefined;
    host.best = row?.priority ?? Infinity;
    if (row === undefined) return undefined;
    if (!this.robots.isFresh(host)) {
      host.awaitingRobots = true;
      return { errand: { owner: host, url: `${host.origin}/robots.txt`, hops: 0 } };
    }
    const rule = this.robots.ruleAgainst(host, row.url);
    const doubted = settings.avoidTraps && row.family !== '' && row.visited === 0;
    const trap = doubted ? traps.judgeFamily(row.family) : undefined;
    const shortage = addsPage(row) ? this.#budget.check(host) : undefined;
    if (rule !== undefined) this.visits.block(row, rule);
    else if (trap !== undefined) timetable.park(row, trap);
    else if (typeof shortage !== 'object') return shortage ?? { row };
    else {
      timetable.parkUnstored(host, shortage);
      heads.forget(host);
    }
    return undefined;
  }

  #lease(host: Host, task: Task, connection: number, crawler: string): LeaseInput {
    const { core } = this;
    const leasedAt = core.now();
    const token = core.nextVersion(task.row?.visited);
    host.pace.start(connection, crawler, leasedAt);
    this.#held.set(token, { ...task, host, connection, leasedAt, expiresAt: this.#expiry() });
    const named = core.scope.isNamed(host.origin);
    const terms = { token, connection, named, keepAliveMs: KEEP_ALIVE_MS };
    if (task.errand) return { ...terms, kind: 'LEASE_KIND_ROBOTS', url: task.errand.url };

    const { id, url, docId, sitemapOf, seed, etag, lastModified, checksum, likeness } = task.row;
    host.leased = host.leased.concat(id);
    if (addsPage(task.row)) this.#budget.pledge(host, 1);
    return {
      ...terms,
      kind: sitemapOf ? 'LEASE_KIND_SITEMAP' : seed ? 'LEASE_KIND_SEED' : 'LEASE_KIND_PAGE',
      url,
      docId: docId ?? 0,
      marks: { etag, lastModified, checksum, likeness },
      served: task.row.served === 1,
      refetch: task.row.refetch === 1,
      suspect: task.row.family !== '',
    };
  }
}

const abandonment = (token: number): VisitReport =>
  ({ token, result: 'VISIT_RESULT_ABANDONED', httpStatus: 0, ageMs: 0 }) as VisitReport;
