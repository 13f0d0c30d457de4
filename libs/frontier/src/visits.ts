import type { LogRecord, VisitReport } from '@cooper/protos';
import { removesPage } from '@cooper/repository';
import { originOf, pathOf } from '@cooper/urls';
import type { Admission } from './admission.ts';
import type { Core } from './core.ts';
import { backOffMs, causeOf, mayPass } from './host-health.ts';
import type { Orders } from './orders.ts';
import { logRecordOf } from './outbox.ts';
import type { Review } from './review.ts';
import { HOUR_MS } from './timetable.ts';
import { NO_MARKS, type UrlRow, type Verdict } from './url-row.ts';

/** A sitemap is what tells of new pages, so it is never left for long. */
const LONGEST_SITEMAP_REST_MS = 24 * HOUR_MS;
const MOST_SITEMAP_NESTING = 5;
/** The wait after the last retry. It grows fourfold with each further failure. */
const FIRST_FAILURE_REST_MS = 60_000;

/** A redirect's target, without a query that only tells a login page where to come back to. */
function signatureOf(url: string, target: string): string {
  const { origin, pathname, searchParams } = new URL(target);
  const [path] = pathOf(url).split('?', 1);
  const returns = [...searchParams.values()].some((value) => value.includes(path));
  return returns ? origin + pathname : target;
}

/** Acts on what visits to pages and sitemaps found. */
export class Visits {
  constructor(
    readonly core: Core,
    readonly admission: Admission,
    readonly orders: Orders,
    readonly review: Review,
  ) {}

  take(row: UrlRow, report: VisitReport): void {
    const { token: version, httpStatus, detail } = report;
    const first = row.checksum === '' && row.outcome === 'waiting';
    Object.assign(row, { httpStatus, visited: Math.floor(version / 1000) });
    if (mayPass(report)) return this.#retry(row, report);
    row.attempts = 0;
    if (first && row.family !== '') this.core.traps.record(row, report);
    const end = (verdict: Verdict, logged: LogRecord['outcome']): void =>
      this.#end(row, verdict, logged, version);

    switch (report.result) {
      case 'VISIT_RESULT_STORED':
      case 'VISIT_RESULT_CHANGED':
      case 'VISIT_RESULT_UNCHANGED':
        return this.#takePage(row, report);
      case 'VISIT_RESULT_OUTDATED':
        return this.core.timetable.enqueue(Object.assign(row, { refetch: 1 }));
      case 'VISIT_RESULT_READ':
        return this.#takeSitemap(row, report);
      case 'VISIT_RESULT_REDIRECT':
        return this.#takeRedirect(row, report);
      case 'VISIT_RESULT_UNREADABLE':
        return end({ outcome: 'unreadable', detail }, 'OUTCOME_UNREADABLE');
      case 'VISIT_RESULT_GUARDED':
        return end({ outcome: 'private address', detail }, 'OUTCOME_FAILED');
      default: {
        const gone = httpStatus === 404 || httpStatus === 410;
        const denied = httpStatus === 401 || httpStatus === 403;
        const outcome = gone ? 'not found' : denied ? 'access denied' : 'failed';
        const hint = httpStatus === 401 ? '; give credentials in crawl.sites' : '';
        end({ outcome, detail: causeOf(report) + hint }, gone ? 'OUTCOME_GONE' : 'OUTCOME_FAILED');
      }
    }
  }

  /** Ends a visit that robots.txt forbids, with no request. */
  block(row: UrlRow, rule: string): void {
    const version = this.core.nextVersion(row.visited);
    Object.assign(row, { httpStatus: 0, visited: Math.floor(version / 1000) });
    const verdict = { outcome: 'blocked by robots.txt', detail: rule.slice(0, 500) } as const;
    this.#end(row, verdict, 'OUTCOME_DISALLOWED', version);
  }

  #retry(row: UrlRow, report: VisitReport): void {
    const { settings, timetable } = this.core;
    // Being told to slow down is no fault of the page.
    const retries = settings.retries * (report.httpStatus === 429 ? 2 : 1);
    const verdict = { outcome: 'failed', detail: causeOf(report) } as const;
    if (++row.attempts <= retries) {
      row.detail = row.outcome === 'waiting' ? verdict.detail : row.detail;
      return timetable.retry(row, report.retryAfterMs > 0 ? 0 : backOffMs(report, row.attempts));
    }
    const restMs = FIRST_FAILURE_REST_MS * 4 ** (row.attempts - retries - 1);
    this.#end(row, verdict, 'OUTCOME_FAILED', report.token, restMs);
  }

  #takePage(row: UrlRow, { result, marks, noindex, page }: VisitReport): void {
    const unchanged = result === 'VISIT_RESULT_UNCHANGED';
    if (unchanged && (row.sitemapOf !== '' || row.outcome === 'sitemap')) {
      Object.assign(row, marks, { outcome: 'sitemap' });
      return this.core.timetable.rest(row, false, LONGEST_SITEMAP_REST_MS);
    }
    const changed =
      marks?.checksum !== row.checksum && !(marks?.likeness && marks.likeness === row.likeness);
    this.review.witness(row, noindex);
    Object.assign(row, { outcome: unchanged ? 'unchanged' : 'stored', detail: '' });
    if (page !== null && marks !== null) {
      const { body, ...record } = page;
      const signature = marks.likeness;
      const change = { page: { ...record, marks, noindex }, vanishes: noindex, signature };
      this.review.hold(row, change, body);
    } else {
      if (row.served) this.review.acquit(row);
      // A ban may have come and gone during the visit, and cleared the marks.
      if (!unchanged || row.checksum === marks?.checksum) Object.assign(row, marks);
      if (!unchanged) Object.assign(row, { served: noindex ? 0 : 1, refetch: 0 });
    }
    this.core.timetable.rest(row, changed);
  }

  #takeSitemap(row: UrlRow, { entries, marks }: VisitReport): void {
    const { seed, hops } = row;
    const { timetable, now } = this.core;
    const owner = row.sitemapOf || originOf(row.url);
    const pages = entries.filter(({ nested }) => !nested).map(({ url }) => url);
    if (seed !== '') this.orders.followSitemap(row, pages);
    const [referrer, depth] = [Math.abs(row.docId ?? 0), seed === '' ? 1 : 0];
    for (const { url, modifiedMs, nested } of entries) {
      // A date to come would make the page due at every reading.
      const modified = modifiedMs > now() + 24 * HOUR_MS ? 0 : modifiedMs;
      const candidate = { url, source: 'SOURCE_SITEMAP', referrer, depth, modified } as const;
      if (!nested) {
        if (this.admission.refusal(candidate) === undefined) this.admission.admit(candidate);
      } else if (hops < MOST_SITEMAP_NESTING && url !== row.url) {
        this.admission.admitSitemap(url, owner, { seed, modified, hops: hops + 1 });
      }
    }
    const detail = `${entries.length} entries`;
    Object.assign(row, marks, { outcome: 'sitemap', detail, refetch: 0 });
    timetable.rest(row, true, LONGEST_SITEMAP_REST_MS);
  }

  #takeRedirect(row: UrlRow, { target, httpStatus, token }: VisitReport): void {
    const { settings, urls } = this.core;
    const { seed, depth, sitemapOf } = row;
    const hops = row.hops + 1;
    if (target === row.url || hops > settings.maxRedirects) {
      const detail = target === row.url ? 'redirects to itself' : 'too many redirects';
      return this.#end(row, { outcome: 'failed', detail }, 'OUTCOME_FAILED', token);
    }
    const permanent = httpStatus === 301 || httpStatus === 308;
    if (sitemapOf === '') {
      // A seed that is sent to sign in must not bring the login page's folder into scope.
      const detour = signatureOf(row.url, target) !== target || (row.served === 1 && !permanent);
      if (seed !== '') this.orders.followSeed(row, target, detour);
      const referrer = Math.abs(row.docId!);
      this.admission.admit({ url: target, source: 'SOURCE_REDIRECT', referrer, depth, seed, hops });
    } else if (urls.find(target) === undefined) {
      // Many sites send whatever they lack, such as a sitemap, to their home page.
      this.admission.admitSitemap(target, sitemapOf, { seed, hops });
    }
    if (permanent) {
      this.#end(row, { outcome: 'moved', detail: target }, 'OUTCOME_MOVED', token);
    } else {
      this.#end(row, { outcome: 'redirected', detail: target }, 'OUTCOME_REDIRECTED', token);
    }
  }

  /** Ends a visit that found no page. What bears on a served page goes to review. */
  #end(
    row: UrlRow,
    verdict: Verdict,
    logged: LogRecord['outcome'],
    version: number,
    restAtMostMs = Infinity,
  ): void {
    const { timetable, scope } = this.core;
    const news = row.outcome !== verdict.outcome || row.detail !== verdict.detail;
    // Only its outcome tells that a seed is a sitemap, so it must be read afresh.
    if (row.outcome === 'sitemap') row.refetch = 1;
    Object.assign(row, verdict);
    if (row.sitemapOf !== '') {
      Object.assign(row, NO_MARKS);
      return timetable.rest(row, undefined, Math.min(restAtMostMs, LONGEST_SITEMAP_REST_MS));
    }
    const log = logRecordOf(row, logged, version);
    const replaced = log.target !== '' && scope.refusal(log.target, row.depth) === undefined;
    const signature = log.target && signatureOf(row.url, log.target);
    const change = { log, vanishes: removesPage(logged) && !replaced, signature };
    this.review.witness(row, change.vanishes);
    if (row.served && logged !== 'OUTCOME_FAILED') {
      const settledBefore =
        !news && !removesPage(logged) && this.review.rulingOn(row) === undefined;
      if (!settledBefore) this.review.hold(row, change);
    } else if (news) {
      this.review.carryOut(row, change);
    }
    // Only a visit notices that a robots rule has gone, so a blocked page keeps its interval.
    const steady = !news && logged !== 'OUTCOME_FAILED' && logged !== 'OUTCOME_DISALLOWED';
    timetable.rest(row, steady && !row.served ? false : undefined, restAtMostMs);
  }
}
