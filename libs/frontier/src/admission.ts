import { originOf } from '@cooper/urls';
import type { Core } from './core.ts';
import { familyOf } from './traps.ts';
import {
  isRedirect,
  priorityOf,
  State,
  TIMELY,
  URGENT,
  type UrlRow,
  type Verdict,
} from './url-row.ts';

/** A sitemap's date this soon after a first visit is likely the time that the sitemap was made. */
const SAME_PASS_MS = 60_000;

/** A URL, and how it was found. */
export interface Candidate
  extends
    Pick<UrlRow, 'url' | 'source' | 'depth'>,
    Partial<Pick<UrlRow, 'sitemapOf' | 'referrer' | 'seed' | 'hops' | 'modified' | 'served'>> {
  docId?: number;
  inlinks?: number;
}

/** The one way into the frontier. */
export class Admission {
  /** False while every row is known to have its docID. */
  needsDocIds = true;
  #referrer: { docId: number; row: UrlRow | undefined } | undefined;

  constructor(readonly core: Core) {}

  /** Adds a URL, parked if it is not to be fetched, or updates what is known of it. */
  admit(candidate: Candidate): void {
    const known = this.core.urls.find(candidate.url, candidate.sitemapOf);
    if (candidate.docId === undefined) this.needsDocIds = true;
    if (known === undefined) this.#add(candidate);
    else this.#update(known, candidate);
  }

  admitSitemap(url: string, sitemapOf: string, more: Partial<Candidate> = {}): void {
    this.admit({ ...more, url, sitemapOf, source: 'SOURCE_SITEMAP', depth: 0 });
  }

  refusal({
    url,
    sitemapOf,
    depth,
  }: Pick<Candidate, 'url' | 'sitemapOf' | 'depth'>): Verdict | undefined {
    const { scope } = this.core;
    return sitemapOf ? scope.sitemapRefusal(url, sitemapOf) : scope.refusal(url, depth);
  }

  /** The row of a referrer. Links come a page at a time, so the last one is kept. */
  referrer(docId: number): UrlRow | undefined {
    if (this.#referrer?.docId !== docId) {
      this.#referrer = { docId, row: this.core.urls.byDocId(docId) };
    }
    return this.#referrer.row;
  }

  /** Call after a batch, since the kept row goes out of date. */
  endBatch(): void {
    this.#referrer = undefined;
  }

  #add(candidate: Candidate): void {
    const { urls, hosts, traps, settings } = this.core;
    const { url, source, depth, sitemapOf = '', referrer = 0, seed = '', hops = 0 } = candidate;
    const { docId = 0, inlinks = 1, modified = 0, served = 0 } = candidate;
    const from = (): UrlRow | undefined => this.referrer(referrer);
    const doubted = settings.avoidTraps && !isVouchedFor(candidate);
    const family = doubted ? familyOf(url, from) : '';
    const refusal =
      this.refusal(candidate) ?? (doubted ? traps.judgeLink(url, family, from) : undefined);
    const host = hosts.at(originOf(url));
    const priority = seed || sitemapOf ? URGENT : priorityOf(inlinks, depth);
    urls.insert({
      ...{
        url,
        sitemapOf,
        source,
        referrer,
        depth,
        seed,
        hops,
        family,
        priority,
        modified,
        served,
      },
      host: host.id,
      docId: sitemapOf ? null : docId,
      state: refusal ? State.parked : State.queued,
      outcome: refusal?.outcome ?? 'waiting',
      detail: refusal?.detail ?? '',
    });
    if (refusal === undefined && (docId > 0 || sitemapOf)) hosts.wake(host, priority);
  }

  #update(row: UrlRow, candidate: Candidate): void {
    const { urls, hosts, timetable } = this.core;
    const { depth, seed = '', docId = 0, inlinks = 1, modified = 0 } = candidate;
    const before = { ...row };
    const becomesSeed = seed !== '' && (row.seed === '' || (seed === row.url && row.seed !== seed));
    if (becomesSeed) row.seed = seed;
    if (isVouchedFor(candidate)) row.family = '';
    if (modified > 0) row.modified = modified;
    if (row.visited === 0) {
      row.priority = Math.min(row.priority, becomesSeed ? URGENT : priorityOf(inlinks, depth));
    }
    if (depth < row.depth) {
      row.depth = depth;
      // The resolver must hear of the shorter path, so as to pass it on to the page's links.
      if (docId === 0 && row.docId) row.docId = -Math.abs(row.docId);
      if (docId === 0) row.source = candidate.source;
    }
    const keys = ['seed', 'family', 'modified', 'priority', 'depth'] as const;
    if (keys.some((key) => row[key] !== before[key])) urls.saveSighting(row);

    if (row.state === State.queued) hosts.wake(hosts.byId(row.host), row.priority);
    if (row.state === State.parked) {
      const stays =
        row.outcome === 'trap' ? !isVouchedFor(candidate) : row.outcome === 'over budget';
      if (!stays && this.refusal(row) === undefined) timetable.enqueue(row);
    } else if (row.state === State.resting) {
      const settled = before.modified === 0 ? row.visited + SAME_PASS_MS : row.visited;
      const edited = modified !== before.modified && modified > settled;
      if (edited || (becomesSeed && isRedirect(row))) timetable.enqueue(row, TIMELY);
    }
  }
}

/** What an operator or a sitemap names is never taken for a trap. */
const isVouchedFor = ({ source }: Candidate): boolean =>
  source !== 'SOURCE_LINK' && source !== 'SOURCE_REDIRECT';
