import type { Policy } from '@cooper/protos';
import { originOf, pathOf } from '@cooper/urls';
import type { Admission } from './admission.ts';
import type { Core } from './core.ts';
import type { FeedCursor } from './feed-cursor.ts';
import { readNote, writeNote } from './notes.ts';
import { logRecordOf } from './outbox.ts';
import { areasOf, folderOf, isTwin, Scope } from './scope.ts';
import { isFruitful, NO_MARKS, State, URGENT, type UrlRow } from './url-row.ts';

/** What the rows were last judged by. */
interface Terms {
  settings: string;
  seeds: string[];
  bans: string[];
  /** The seeds that came by order. Only their going takes pages out of the index. */
  ordered: string[];
}

const NO_TERMS: Terms = { settings: '', seeds: [], bans: [], ordered: [] };

function without(all: string[], some: string[]): string[] {
  const unwanted = new Set(some);
  return all.filter((item) => !unwanted.has(item));
}

/** Keeps the frontier in line with the seeds, bans and settings. */
export class Orders {
  seeds = new Set<string>();
  /** Seeds that no crawler has asked for work since. */
  readonly #untried: string[] = [];
  /** The areas that seeds have turned out to cover besides their own, as pairs of both. */
  readonly #extensions: [seed: string, area: string][];

  constructor(
    readonly core: Core,
    readonly admission: Admission,
    readonly feed: FeedCursor,
  ) {
    const rows = core.database.all<{ seed: string; area: string }>('SELECT * FROM extensions');
    this.#extensions = rows.map(({ seed, area }) => [seed, area]);
  }

  /** Judges again only the URLs that the changes since last time can bear on. */
  apply(policy: Policy, configuredSeeds: string[]): void {
    const { database, settings, urls } = this.core;
    const { include, exclude, openWeb, maxDepth, maxPages, maxPagesPerHost, avoidTraps } = settings;
    const named = [settings.allowPrivate, settings.sites.map(({ origin }) => origin)];
    const limits = [maxDepth, maxPages, maxPagesPerHost, avoidTraps];
    const earlier = this.seeds;
    this.seeds = new Set([...configuredSeeds, ...policy.seeds]);
    const old = readNote<Terms>(database, 'terms') ?? NO_TERMS;
    const terms: Terms = {
      settings: JSON.stringify([include, exclude, openWeb, limits, named, settings.sitemaps]),
      seeds: [...this.seeds],
      bans: policy.bans.map(({ url, prefix }) => (prefix ? url : `${url}?`)),
      ordered: policy.seeds,
    };
    writeNote(database, 'terms', terms);
    const [areas, oldAreas] = [this.#areasOf(this.seeds), this.#areasOf(new Set(old.seeds))];
    this.core.scope = new Scope(settings, areas, policy.bans);

    const dropped = new Scope(settings, this.#areasOf(new Set(without(old.ordered, policy.seeds))));
    const opened = [...without(areas, oldAreas), ...without(old.bans, terms.bans)];
    const closed = [...without(oldAreas, areas), ...without(terms.bans, old.bans)];
    if (terms.settings === old.settings) {
      this.#judgeAgain([...opened, ...closed], dropped);
      this.#lookAgain(opened);
      this.#readSeedsAgain(opened);
    } else {
      for (const row of urls.under('')) this.#judge(row, dropped);
      this.#lookAgain(areas);
      this.#readSeedsAgain(areas);
    }

    for (const seed of this.seeds) {
      if (earlier.has(seed)) continue;
      this.admission.admit({ url: seed, source: 'SOURCE_SEED', depth: 0, seed });
      this.#untried.push(seed);
    }
  }

  /** Whoever starts a crawl or adds a seed has likely mended what made it fail before. */
  retryFailedSeeds(): void {
    const { urls, hosts, timetable, settings } = this.core;
    for (const seed of this.#untried.splice(0)) {
      const row = urls.followRedirects(seed, settings.maxRedirects);
      if (row?.state !== State.resting || isFruitful(row)) continue;
      const host = hosts.byId(row.host);
      host.closed = undefined;
      if (row.outcome === 'blocked by robots.txt') host.robotsAt = 0;
      timetable.enqueue(Object.assign(row, { attempts: 0 }), URGENT);
    }
  }

  /** Lets a seed cover what it redirects to, where that is the same site. */
  followSeed({ seed, url }: UrlRow, target: string, ownFolderOnly: boolean): void {
    if (!isTwin(url, target)) return;
    const origin = originOf(target);
    const twins = areasOf(seed).map((area) => origin + pathOf(area));
    const covered = twins.some((area) => `${target}?`.startsWith(area));
    if (!covered && ownFolderOnly) return;
    for (const area of covered ? twins : areasOf(target)) this.extend(seed, area);
  }

  /** Lets a seed that is a sitemap cover the folder that holds its entries. */
  followSitemap({ seed, url }: UrlRow, entries: string[]): void {
    const folders = new Map<string, string>();
    for (const entry of entries) {
      if (this.core.scope.covers(entry)) continue;
      let folder = folders.get(originOf(entry)) ?? folderOf(entry);
      while (!entry.startsWith(folder)) folder = new URL('..', folder).href;
      folders.set(originOf(entry), folder);
    }
    for (const folder of folders.values()) if (isTwin(url, folder)) this.extend(seed, folder);
  }

  extend(seed: string, area: string): void {
    const { database, scope } = this.core;
    // A seed's redirects and nested sitemaps may lead to other sites, which no operator named.
    if (!this.seeds.has(seed) || !isTwin(seed, area) || areasOf(seed).includes(area)) return;
    if (database.run('INSERT OR IGNORE INTO extensions VALUES (?, ?)', seed, area).changes === 0)
      return;
    this.#extensions.push([seed, area]);
    const covered = scope.areaOf(area) !== undefined;
    scope.add(area);
    if (covered) return;
    this.#judgeAgain([area]);
    this.#lookAgain([area]);
  }

  #areasOf(seeds: Set<string>): string[] {
    const extensions = this.#extensions.flatMap(([seed, area]) => (seeds.has(seed) ? area : []));
    return [...new Set([...[...seeds].flatMap(areasOf), ...extensions])];
  }

  #judgeAgain(prefixes: string[], dropped?: Scope): void {
    const { urls, settings } = this.core;
    // A host's first seed, or its last, also bears on what the patterns include there.
    const widest = (prefix: string): string =>
      settings.include.length > 0 ? `${originOf(prefix)}/` : prefix.replace(/\?$/, '');
    for (const prefix of new Set(prefixes.map(widest))) {
      for (const row of urls.under(prefix)) this.#judge(row, dropped);
    }
  }

  #judge(row: UrlRow, dropped: Scope | undefined): void {
    const { database, hosts, timetable, outbox, settings } = this.core;
    const refusal = this.admission.refusal(row);
    if (refusal === undefined) {
      if (row.outcome === 'trap' && settings.avoidTraps) return;
      if (row.outcome === 'private address') hosts.byId(row.host).closed = undefined;
      if (row.state === State.parked || row.outcome === 'private address') timetable.enqueue(row);
      return;
    }
    const leaves = refusal.outcome === 'out of scope' && dropped?.areaOf(row.url) !== undefined;
    if (row.state === State.parked && row.outcome === refusal.outcome && !leaves) return;
    database.run('DELETE FROM held WHERE id = ?', row.id);
    if (row.served && (leaves || refusal.outcome === 'excluded')) {
      const detail = leaves ? 'its site was removed' : `excluded by ${refusal.detail}`;
      const record = logRecordOf(row, 'OUTCOME_GONE', this.core.nextVersion(row.visited));
      outbox.add({ ...record, detail, httpStatus: 0 });
      Object.assign(row, NO_MARKS, { served: 0 });
    }
    // The stored copy of a banned page is erased in time.
    if (refusal.outcome === 'removed') Object.assign(row, NO_MARKS);
    if (row.outcome === 'sitemap') row.refetch = 1;
    timetable.park(row, refusal);
  }

  /** Links and sitemap entries that were out of scope were not kept, so both are read again. */
  #lookAgain(prefixes: string[]): void {
    const { database, timetable } = this.core;
    if (prefixes.length > 0) this.feed.rewind();
    for (const origin of new Set(prefixes.map(originOf))) {
      const sql = `SELECT * FROM urls WHERE sitemapOf != '' AND sitemapOf = ?`;
      for (const row of database.all<UrlRow>(sql, origin)) {
        const wanted = row.outcome === 'sitemap' || row.state === State.parked;
        if (wanted && !this.admission.refusal(row)) timetable.enqueue(Object.assign(row, NO_MARKS));
      }
    }
  }

  /** The same for seeds that are sitemaps, which are kept as pages are. */
  #readSeedsAgain(prefixes: string[]): void {
    const { urls, timetable, settings } = this.core;
    const origins = new Set(prefixes.map(originOf));
    const isThere = (url: string): boolean => origins.has(originOf(url));
    const extended = new Set(
      this.#extensions.flatMap(([seed, area]) => (isThere(area) ? seed : [])),
    );
    for (const seed of this.seeds) {
      if (!isThere(seed) && !extended.has(seed)) continue;
      const row = urls.followRedirects(seed, settings.maxRedirects);
      if (row?.outcome === 'sitemap') timetable.enqueue(Object.assign(row, { refetch: 1 }));
    }
  }
}
