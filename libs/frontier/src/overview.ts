import type { GetFrontierStatusResponse, HostStatus, Visit } from '@cooper/protos';
import { originOf } from '@cooper/urls';
import type { Core } from './core.ts';
import type { Review } from './review.ts';
import type { RobotsBook } from './robots-book.ts';
import { BARREN_SEED, BROKEN } from './schema.ts';
import { HOUR_MS } from './timetable.ts';
import { isDue, isFruitful, isRedirect, State, type UrlRow } from './url-row.ts';

const MOST_WARNINGS = 20;
const MOST_FAILED_SEEDS = 1000;
const NOTABLE_CRAWL_DELAY_MS = 5000;
const HOLDS = {
  '': 'the change awaits review',
  vanished: 'still served, since most of its site vanished at once',
  login: 'still served as it was, since this looks like a failed login',
};

function visitOf(row: UrlRow): Visit {
  const { url, outcome, detail, httpStatus, visited: lastVisitMs } = row;
  return { url, outcome, detail, httpStatus, lastVisitMs, nextVisitMs: row.due };
}

/** What the frontier tells the operator. It changes nothing. */
export class Overview {
  constructor(
    readonly core: Core,
    readonly robots: RobotsBook,
    readonly review: Review,
  ) {}

  counts(): Pick<GetFrontierStatusResponse, 'due' | 'known' | 'outcomes'> {
    const { database, outbox } = this.core;
    const sql = 'SELECT * FROM tallies WHERE urls > 0 ORDER BY urls DESC';
    const tallies = database.all<{ outcome: string; urls: number; known: number; due: number }>(
      sql,
    );
    const pages = tallies.filter(({ outcome }) => outcome !== '');
    // The crawl is not over until all that it found has been ruled on and stored.
    const unsent = outbox.size + database.number(`SELECT count(*) FROM held WHERE ruling = ''`);
    return {
      due: tallies.reduce((sum, { due }) => sum + due, unsent),
      known: pages.reduce((sum, { known }) => sum + known, 0),
      outcomes: pages.map(({ outcome, urls }) => ({ outcome, urls })),
    };
  }

  /** Seeds that yielded no page, each with what ended its redirects. */
  failedSeeds(seeds: Set<string>): Visit[] {
    const { database, urls, settings } = this.core;
    const sql = `SELECT * FROM urls WHERE ${BARREN_SEED} AND seed = url AND sitemapOf = ''`;
    const failed = database.all<UrlRow>(sql).flatMap((seed): Visit[] => {
      const last = urls.followRedirects(seed.url, settings.maxRedirects);
      if (last === undefined || isDue(last) || isFruitful(last) || !seeds.has(seed.url)) return [];
      if (isRedirect(last))
        return [{ ...visitOf(seed), outcome: 'failed', detail: 'too many redirects' }];
      const via = last.id === seed.id ? '' : `redirects to ${last.url}: `;
      return [{ ...visitOf(last), url: seed.url, detail: via + last.detail }];
    });
    return failed.slice(0, MOST_FAILED_SEEDS);
  }

  warnings(): string[] {
    const { database, settings } = this.core;
    // A site that is being looked at again is not spoken of until that is done.
    const held = database.all<{ ruling: string; site: string; pages: number; since: number }>(
      `SELECT ruling, site, count(*) AS pages, min(since) AS since FROM held JOIN urls USING (id)
       WHERE ruling > '' GROUP BY ruling, site HAVING min(state) = ${State.resting}
       LIMIT ${MOST_WARNINGS}`,
    );
    const slow = database.all<{ origin: string; crawlDelay: number }>(
      `SELECT origin, crawlDelay FROM hosts
       WHERE crawlDelay >= ${NOTABLE_CRAWL_DELAY_MS} AND due > 0 LIMIT ${MOST_WARNINGS}`,
    );
    return [
      ...held.map(({ ruling, site, pages, since }) => {
        const date = new Date(since + settings.confirmHours * HOUR_MS).toISOString().slice(0, 16);
        return ruling === 'login'
          ? `Many pages of ${site} now give one and the same page or redirect, as after a failed login. They are still served as they were. Check the site's credentials.`
          : `Most of ${site} has vanished (${pages} pages). They are still served, until a visit after ${date}Z confirms it. "cooper remove" takes them out now.`;
      }),
      ...slow.map(
        ({ origin, crawlDelay }) => `${origin} asks for ${crawlDelay / 1000} s between requests.`,
      ),
    ];
  }

  describe(url: string): Visit {
    const { database, hosts, scope, now } = this.core;
    const row = database.get<UrlRow>('SELECT * FROM urls WHERE url = ? ORDER BY sitemapOf', url);
    if (row !== undefined) {
      const ruling = this.review.rulingOn(row);
      const detail = [row.detail, ruling === undefined ? '' : HOLDS[ruling]].filter(Boolean);
      const nextVisitMs = row.state === State.queued ? now() : row.due;
      return { ...visitOf(row), detail: detail.join('; '), nextVisitMs };
    }
    const host = hosts.find(originOf(url));
    const rule = host && this.robots.ruleAgainst(host, url);
    const verdict =
      scope.refusal(url, 0) ??
      (rule === undefined
        ? { outcome: 'not discovered', detail: 'no page or sitemap that was read links to it' }
        : { outcome: 'blocked by robots.txt', detail: rule });
    return { url, ...verdict, httpStatus: 0, lastVisitMs: 0, nextVisitMs: 0 };
  }

  hosts(limit: number): HostStatus[] {
    const { database, hosts } = this.core;
    const sql = 'SELECT * FROM hosts WHERE known > 0 ORDER BY known DESC, origin LIMIT ?';
    return database
      .all<HostStatus & { id: number }>(sql, limit)
      .map(({ id, origin, known, due, failed }) => {
        return { origin, known, due, failed, delayMs: hosts.byId(id).pace.delayMs };
      });
  }

  failures(limit: number): Visit[] {
    const sql = `SELECT * FROM urls INDEXED BY broken WHERE ${BROKEN} ORDER BY id LIMIT ?`;
    return this.core.database.all<UrlRow>(sql, limit).map(visitOf);
  }
}
