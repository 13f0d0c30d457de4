import { parseRobots, type Robots } from '@cooper/robots';
import { LRUCache } from 'lru-cache';
import type { Admission } from './admission.ts';
import type { Core } from './core.ts';
import type { Host } from './hosts.ts';
import { HOUR_MS } from './timetable.ts';
import { State, TIMELY } from './url-row.ts';

const FRESH_MS = 24 * HOUR_MS;
const LONGEST_CRAWL_DELAY_MS = 600_000;
const MOST_SITEMAPS = 1000;
const CACHED_BYTES = 16 * 2 ** 20;
/** Where more hosts than this take turns, a short text costs less to parse again than to keep. */
const FEW_HOSTS = 1000;
const SHORT_TEXT = 1000;

const rulesIn = (text: string): string => text.replace(/#.*|^\s*sitemap\s*:.*|\s/gim, '');

/** Each host's robots.txt: on disk as text, and in memory while in use. */
export class RobotsBook {
  readonly #parsed = new LRUCache<Host, Robots>({ maxSize: CACHED_BYTES });

  constructor(
    readonly core: Core,
    readonly admission: Admission,
  ) {}

  isFresh(host: Host): boolean {
    return this.core.now() - host.robotsAt < FRESH_MS;
  }

  /** The line that forbids a URL, by the last robots.txt that was read. */
  ruleAgainst(host: Host, url: string): string | undefined {
    return (this.#parsed.get(host) ?? this.#parse(host, this.#textOf(host))).ruleAgainst(url);
  }

  /** Takes a newly read robots.txt, and queues what it forbids or allows for the first time. */
  take(host: Host, text: string): void {
    const { database, urls, timetable, scope, settings, now } = this.core;
    const old = this.#textOf(host);
    const robots = this.#parse(host, text);
    if (text !== old) database.run('REPLACE INTO robots VALUES (?, ?)', host.id, text);
    host.robotsAt = now();
    host.pace.crawlDelayMs = Math.min(robots.crawlDelayMs, LONGEST_CRAWL_DELAY_MS);
    const sql = 'UPDATE hosts SET robotsAt = ?, crawlDelay = ? WHERE id = ?';
    database.run(sql, host.robotsAt, host.pace.crawlDelayMs, host.id);

    if (rulesIn(text) !== rulesIn(old)) {
      for (const row of urls.under(`${host.origin}/`)) {
        if (row.state !== State.resting) continue;
        const blocked = robots.ruleAgainst(row.url) !== undefined;
        if (blocked !== (row.outcome === 'blocked by robots.txt')) timetable.enqueue(row, TIMELY);
      }
    }
    if (!settings.sitemaps || !scope.hasSeedOn(host.origin)) return;
    for (const url of [...robots.sitemaps.slice(0, MOST_SITEMAPS), `${host.origin}/sitemap.xml`]) {
      if (!urls.find(url)?.seed) this.admission.admitSitemap(url, host.origin);
    }
  }

  #textOf(host: Host): string {
    const sql = 'SELECT text FROM robots WHERE host = ?';
    return this.core.database.get<{ text: string }>(sql, host.id)?.text ?? '';
  }

  #parse(host: Host, text: string): Robots {
    const robots = parseRobots(text, host.origin, this.core.settings.agent);
    this.#parsed.delete(host);
    if (text.length < SHORT_TEXT && this.core.hosts.size > FEW_HOSTS) return robots;
    this.#parsed.set(host, robots, { size: 3000 + 10 * text.length });
    return robots;
  }
}
