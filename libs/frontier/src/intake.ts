import type { Discovery, ListDiscoveriesResponse, Sighting } from '@cooper/protos';
import type { Admission } from './admission.ts';
import type { Core } from './core.ts';
import type { FeedCursor } from './feed-cursor.ts';
import type { Orders } from './orders.ts';
import { areasOf, folderOf, mayBeSection } from './scope.ts';
import { NO_MARKS, State, type UrlRow } from './url-row.ts';
import { rangeOf } from './url-table.ts';

/** The resolver's depth for a URL with no known path from a seed. */
const UNKNOWN_DEPTH = 65_535;
const RESOLVED_AT_ONCE = 2000;

/** Takes what the resolver gives: discovered URLs, and docIDs for those found here. */
export class Intake {
  /** Seeds such as `/docs/intro` that have linked to their siblings. */
  readonly #outgrown = new Map<string, UrlRow>();

  constructor(
    readonly core: Core,
    readonly admission: Admission,
    readonly orders: Orders,
    readonly feed: FeedCursor,
  ) {}

  takeDiscoveries(response: ListDiscoveriesResponse): void {
    const { database } = this.core;
    const { epoch, linksEpoch } = this.feed.place;
    if (epoch !== '' && epoch !== response.epoch) {
      database.run('UPDATE urls SET docId = -docId WHERE docId > 0');
      this.admission.needsDocIds = true;
    }
    if (epoch !== '' && (epoch !== response.epoch || linksEpoch !== response.linksEpoch)) {
      // A rebuild often follows a loss of records, which a 304 would make last for ever.
      database.run(`UPDATE urls SET refetch = 1 WHERE checksum != ''`);
    }
    this.feed.advance(response);
    for (const discovery of response.discoveries) this.#discover(discovery);
    if (!response.more) this.#widenPageSeeds();
  }

  /** URLs that need a docID before they can be leased. */
  unresolved(): Sighting[] {
    // Until the feed has been read once, every docID in it is taken to be older than the database.
    if (this.feed.place.inheriting || !this.admission.needsDocIds) return [];
    const sql = 'SELECT url, source, referrer, depth, docId FROM urls WHERE docId <= 0 LIMIT ?';
    const rows = this.core.database.all<UrlRow>(sql, RESOLVED_AT_ONCE);
    this.admission.needsDocIds = rows.length > 0;
    // A referrer's docID may be as doubtful as the URL's own.
    return rows.map(({ url, source, referrer, depth, docId }) => {
      return { url, source, depth, referrer: docId === 0 ? referrer : 0 };
    });
  }

  takeDocIds(sightings: Sighting[], docIds: number[]): void {
    const { urls, hosts, timetable } = this.core;
    for (const [index, { url, depth }] of sightings.entries()) {
      const row = urls.find(url)!;
      // A shorter path was found meanwhile, which the resolver has yet to hear of.
      if (row.depth < depth) continue;
      const renumbered = row.docId !== 0 && Math.abs(row.docId!) !== docIds[index];
      urls.saveSighting(Object.assign(row, { docId: docIds[index] }));
      if (renumbered && row.checksum !== '') {
        // The resolver keeps the docIDs of stored pages, so the stored copy is lost.
        urls.saveVisit(Object.assign(row, NO_MARKS, { served: 0 }));
        if (row.state === State.resting) timetable.enqueue(row);
      }
      if (row.state === State.queued) hosts.wake(hosts.byId(row.host), row.priority);
    }
  }

  #discover({ docId, sighting, inlinks }: Discovery): void {
    if (sighting === null) return;
    const { url, source, referrer } = sighting;
    const depth = sighting.depth < UNKNOWN_DEPTH ? sighting.depth : this.#guessDepth(sighting);
    if (depth === undefined) return;
    // After the loss of this database, whatever the resolver knew may be in the index.
    const served = docId <= this.feed.place.inherited ? 1 : 0;
    const candidate = { url, source, referrer, depth, docId, inlinks, served } as const;
    if (this.core.scope.reaches(url)) return this.admission.admit(candidate);
    const from = depth === 1 ? this.admission.referrer(referrer) : undefined;
    if (from?.seed && mayBeSection(from.url) && url.startsWith(folderOf(from.url))) {
      this.#outgrown.set(from.url, from);
    }
  }

  /** Imported pages are crawled only where a seed covers them, and then so are their links. */
  #guessDepth({ url, source, referrer }: Sighting): number | undefined {
    const { scope, urls } = this.core;
    if (!scope.covers(url) || urls.find(url) !== undefined) return undefined;
    if (source !== 'SOURCE_LINK') return 1;
    const from = this.admission.referrer(referrer);
    return from && from.depth + 1;
  }

  /** A seed with nothing beneath it is a page, and covers its folder like any other. */
  #widenPageSeeds(): void {
    for (const { url, seed } of this.#outgrown.values()) {
      const sql = 'SELECT 1 FROM urls WHERE url > ? AND url < ? LIMIT 1';
      const isSection = this.core.database.number(sql, ...rangeOf(areasOf(url)[0])) > 0;
      if (!isSection) this.orders.extend(seed, folderOf(url));
    }
    this.#outgrown.clear();
  }
}
