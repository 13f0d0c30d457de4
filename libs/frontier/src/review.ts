import type { LogRecord, PageMarks, PageRecordInput } from '@cooper/protos';
import { removesPage } from '@cooper/repository';
import { originOf } from '@cooper/urls';
import type { Core } from './core.ts';
import type { Host } from './hosts.ts';
import type { Settings } from './scope.ts';
import { HOUR_MS } from './timetable.ts';
import { NO_MARKS, State, URGENT, type UrlRow } from './url-row.ts';
import { rangeOf } from './url-table.ts';

/** A site of this many pages or fewer may vanish without question. */
const SMALL_SITE = 10;
/** This many different pages that turn into one page, or lead to one, look like a failed login. */
const MANY = 3;
/** During a long pass, a change waits for between one and two times this many other visits. */
const VISITS_PER_REVIEW = 128;

/** What a visit would do to a served page. */
export interface Change {
  /** Either a log record, or a page with its marks. */
  log?: LogRecord;
  page?: Omit<PageRecordInput, 'body'> & { marks: PageMarks; noindex: boolean };
  /** True where the page would leave the index with nothing in its place. */
  vanishes: boolean;
  /** What the URL gives now: a redirect's target, or a page's likeness. Empty for neither. */
  signature: string;
}

/** The visits to a site since its host's queue was last empty. */
interface Pass {
  start: number;
  visits: number;
  /** Visits to served pages that did not find them vanished. */
  intact: number;
  /** The count of visits, and the time, at the last review. */
  reviewed: { visits: number; at: number };
}

interface Held {
  id: number;
  /** Empty until ruled on. */
  ruling: '' | 'vanished' | 'login';
  vanishes: 0 | 1;
  signature: string;
  /** When this was first seen, and last. */
  since: number;
  seen: number;
}

const hasSecret = ({ basicAuth, cookie, headers }: Settings['sites'][number]): boolean =>
  [basicAuth, cookie, ...Object.values(headers)].some((value) => typeof value === 'object');

/**
 * Holds back changes to served pages until the rest of their site shows whether they are real.
 * A site that has mostly vanished, or that answers with one login page, stays as it was.
 */
export class Review {
  readonly #passes = new Map<Host, Map<string, Pass>>();

  constructor(readonly core: Core) {
    const sql = `SELECT site, min(seen) AS seen FROM held WHERE ruling = '' GROUP BY site`;
    for (const { site, seen } of core.database.all<{ site: string; seen: number }>(sql)) {
      const host = core.hosts.at(originOf(site));
      this.#passOf(host, site, seen);
      core.timetable.progressed.add(host);
    }
  }

  /** Counts a finished visit to a page. `row` is as it was before. */
  witness(row: UrlRow, vanished: boolean): void {
    const { hosts, scope } = this.core;
    const pass = this.#passOf(hosts.byId(row.host), scope.siteOf(row.url), row.visited);
    pass.visits++;
    if (row.served && !vanished) pass.intact++;
  }

  hold(row: UrlRow, change: Change, body: Uint8Array | null = null): void {
    this.core.database.run(
      `INSERT INTO held VALUES (?1, ?2, '', ?3, ?4, ?5, ?6, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET
         since = iif(vanishes = ?3 AND signature = ?4, since, ?6),
         site = ?2, ruling = '', vanishes = ?3, signature = ?4, seen = ?6, change = ?7, body = ?8`,
      ...[row.id, this.core.scope.siteOf(row.url), Number(change.vanishes), change.signature],
      ...[row.likeness || row.checksum || row.url, row.visited, JSON.stringify(change), body],
    );
  }

  rulingOn(row: UrlRow): Held['ruling'] | undefined {
    return this.core.database.get<Held>('SELECT ruling FROM held WHERE id = ?', row.id)?.ruling;
  }

  /** Forgets what was held against a page that has been seen as it was. */
  acquit(row: UrlRow): void {
    this.core.database.run('DELETE FROM held WHERE id = ?', row.id);
  }

  /** Lets a change through, with no more delay. The caller saves the row. */
  carryOut(row: UrlRow, { log, page }: Change, body: Uint8Array | null = null): void {
    if (page !== undefined) {
      const { marks, noindex, ...record } = page;
      this.core.outbox.add(record, body ?? Buffer.alloc(0));
      Object.assign(row, marks, { served: noindex ? 0 : 1, refetch: 0 });
    } else if (log !== undefined) {
      this.core.outbox.add(log);
      if (removesPage(log.outcome)) Object.assign(row, NO_MARKS, { served: 0 });
    }
  }

  /** Reviews the sites of hosts that have made progress. */
  run(): void {
    const { database, timetable, now } = this.core;
    for (const host of timetable.progressed) {
      const passes = this.#passes.get(host);
      if (passes === undefined) continue;
      const settled = database.number('SELECT due FROM hosts WHERE id = ?', host.id) === 0;
      for (const [site, pass] of passes) {
        if (settled && this.#judge(site, pass, Infinity)) passes.delete(site);
        if (settled || pass.visits - pass.reviewed.visits < VISITS_PER_REVIEW) continue;
        this.#judge(site, pass, pass.reviewed.at);
        pass.reviewed = { visits: pass.visits, at: now() };
      }
      if (passes.size === 0) this.#passes.delete(host);
    }
    timetable.progressed.clear();
  }

  #passOf(host: Host, site: string, visited: number): Pass {
    const passes = this.#passes.get(host) ?? new Map<string, Pass>();
    const pass = passes.get(site) ?? {
      ...{ start: visited, visits: 0, intact: 0 },
      reviewed: { visits: 0, at: 0 },
    };
    pass.start = Math.min(pass.start, visited);
    this.#passes.set(host, passes.set(site, pass));
    return pass;
  }

  /** Rules on what was seen before a time, or on all. False where more visits are needed first. */
  #judge(site: string, pass: Pass, before: number): boolean {
    const { database, settings, now } = this.core;
    const settled = before === Infinity;
    // In a pass that never ends, removals go through once they are old and in the minority.
    const open = database.all<Held>(
      `SELECT id, vanishes, signature, since, seen FROM held
       WHERE ruling = '' AND site = ? AND seen < ? AND (NOT vanishes OR seen < ?)`,
      ...[site, Math.min(before, Number.MAX_VALUE), settled ? Number.MAX_VALUE : now() - HOUR_MS],
    );
    if (open.length === 0) return true;
    const vanished = database.number('SELECT sum(vanishes) FROM held WHERE site = ?', site);
    const alike = this.#countAlike(site);
    const size = this.#countServed(site, 2 * Math.max(SMALL_SITE, vanished, ...alike.values()));
    const doubtful = size > SMALL_SITE || open.some(({ signature }) => signature !== '');
    const wanted = Math.max(MANY, vanished) - pass.intact;
    if (settled && doubtful && wanted > 0 && this.#probe(site, pass, open[0].id, wanted))
      return false;

    const hasLogin = settings.sites.some(
      (one) => hasSecret(one) && site.startsWith(new URL(one.origin).href),
    );
    for (const held of open) {
      const count = alike.get(held.signature) ?? 0;
      const confirmed = held.seen - held.since >= settings.confirmHours * HOUR_MS;
      const login = count >= MANY || (count > 1 && count >= size);
      if (login && (!confirmed || hasLogin || 2 * count > size)) this.#rule(held, 'login');
      else if (!held.vanishes || confirmed || size <= SMALL_SITE) this.#release(held);
      else if (settled && 2 * vanished > size) this.#rule(held, 'vanished');
      else if (settled || wanted <= 0) this.#release(held);
    }
    return true;
  }

  /** For each signature that is shared, how many pages that used to differ now have it. */
  #countAlike(site: string): Map<string, number> {
    const rows = this.core.database.all<{ signature: string; pages: number }>(
      `SELECT signature, count(DISTINCT identity) AS pages FROM held
       WHERE site = ? AND signature > '' GROUP BY signature HAVING pages > 1
       ORDER BY pages DESC LIMIT 1000`,
      site,
    );
    return new Map(rows.map(({ signature, pages }) => [signature, pages]));
  }

  #countServed(site: string, atMost: number): number {
    return this.core.database.number(
      `SELECT count(*) FROM (SELECT 1 FROM urls
       WHERE url BETWEEN ? AND ? AND served AND state != ${State.parked} LIMIT ?)`,
      ...[...rangeOf(site), atMost],
    );
  }

  /** Queues served pages next to one in doubt that this pass has not seen. False for none left. */
  #probe(site: string, pass: Pass, id: number, count: number): boolean {
    const { database, urls, timetable } = this.core;
    const sql = `
      SELECT * FROM urls WHERE url BETWEEN ? AND ? AND served AND state = ${State.resting}
        AND visited < ? AND id NOT IN (SELECT id FROM held) ORDER BY url LIMIT ?`;
    const [first, last] = rangeOf(site);
    const { url } = urls.byId(id);
    let probes = database.all<UrlRow>(sql, url < first ? first : url, last, pass.start, count);
    if (probes.length === 0) probes = database.all<UrlRow>(sql, first, last, pass.start, count);
    for (const probe of probes) timetable.enqueue(probe, URGENT);
    return probes.length > 0;
  }

  #release({ id }: Held): void {
    const { database, urls } = this.core;
    const row = urls.byId(id);
    const sql = 'SELECT change, body FROM held WHERE id = ?';
    const { change, body } = database.get<{ change: string; body: Buffer | null }>(sql, id)!;
    this.carryOut(row, JSON.parse(change) as Change, body);
    urls.saveVisit(row);
    this.acquit(row);
  }

  /** The change itself is dropped: only a later visit can bring it again, and so confirm it. */
  #rule({ id, since }: Held, ruling: Held['ruling']): void {
    const { database, urls, timetable, settings, now } = this.core;
    database.run(`UPDATE held SET ruling = ?, change = '', body = NULL WHERE id = ?`, ruling, id);
    const row = urls.byId(id);
    if (row.outcome === 'stored' && ruling === 'login') {
      Object.assign(row, { outcome: 'failed', detail: 'gives the same page as many other URLs' });
    }
    const untilConfirmed = since + settings.confirmHours * HOUR_MS - now();
    if (row.state !== State.resting) urls.saveVisit(row);
    else timetable.rest(row, undefined, untilConfirmed > 0 ? untilConfirmed + 1000 : Infinity);
  }
}
