import { PAGE_HEADERS, pageTypeOf } from '@cooper/extract';
import type { Header, Lease, PageRecordInput, VisitReportInput } from '@cooper/protos';
import { MAX_SITEMAP_BYTES, readSitemap } from '@cooper/sitemaps';
import { normaliseUrl } from '@cooper/urls';
import type { BodyLimit, Download, Head } from './download.ts';
import { toFetchError } from './fetch-error.ts';
import type { Fetcher } from './fetcher.ts';
import {
  checksumOf,
  gistOf,
  headerSaysNoindex,
  likenessOf,
  metaSaysNoindex,
} from './page-marks.ts';

/** RFC 9309 asks for at least 500 KiB. */
const MAX_ROBOTS_BYTES = 512 * 2 ** 10;
/** A larger page is taken for no login page. */
const MAX_REVIEWED_BYTES = 2 ** 20;
/** Pages this small, such as frames and redirects, often share their text with others. */
const MAX_STUB_BYTES = 4096;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const STORED_HEADERS = [...new Set([...PAGE_HEADERS, 'etag', 'last-modified'])];

export interface Visit {
  report: VisitReportInput;
  /** To be made durable before the report is sent. */
  page?: PageRecordInput;
  /** When the response began or the fetch failed, by `performance.now()`. */
  answeredAt: number;
}

type Finding = Omit<Visit, 'answeredAt'>;

/** Fetches a leased URL and says what came of it. Never rejects. */
export async function visit(
  fetcher: Pick<Fetcher, 'get' | 'settings'>,
  lease: Lease,
  signal: AbortSignal,
): Promise<Visit> {
  const { token } = lease;
  const start = performance.now();
  const pageBytes = Math.ceil(fetcher.settings.maxPageMegabytes * 2 ** 20);
  try {
    const limitFor = (head: Head): BodyLimit | undefined => bodyLimit(lease, head, pageBytes);
    const response = await fetcher.get(lease, { limitFor, signal });
    const { report, page } = await examine(lease, response, pageBytes);
    const { answeredAt, status: httpStatus } = response;
    const latencyMs = answeredAt - start;
    return { report: { ...report, token, httpStatus, latencyMs }, page, answeredAt };
  } catch (error) {
    const answeredAt = performance.now();
    const { result, message: detail } = toFetchError(error);
    if (signal.aborted) return abandoned(lease);
    return { report: { token, result, detail, latencyMs: answeredAt - start }, answeredAt };
  }
}

/** Gives a lease back, to be granted again. */
export function abandoned({ token }: VisitReportInput, answeredAt = performance.now()): Visit {
  return { report: { token, result: 'VISIT_RESULT_ABANDONED' }, answeredAt };
}

const typeOf = (url: string, { headers }: Head): ReturnType<typeof pageTypeOf> =>
  pageTypeOf(url, headers.get('content-type')?.split('\n').at(-1));

const hasContent = (status: number): boolean => status === 200 || status === 203;

function mayBeSitemap({ kind, url }: Lease, head: Head): boolean {
  if (kind !== 'LEASE_KIND_SEED') return kind === 'LEASE_KIND_SITEMAP';
  const type = typeOf(url, head);
  if (type === 'txt' || /\.xml(\.gz)?($|\?)/i.test(url)) return true;
  return type === undefined && /xml|gzip/i.test(head.headers.get('content-type') ?? '');
}

function bodyLimit(lease: Lease, head: Head, pageBytes: number): BodyLimit | undefined {
  if (!hasContent(head.status)) return undefined;
  if (lease.kind === 'LEASE_KIND_ROBOTS') return { bytes: MAX_ROBOTS_BYTES, truncate: true };
  if (mayBeSitemap(lease, head)) return { bytes: MAX_SITEMAP_BYTES };
  return typeOf(lease.url, head) && { bytes: pageBytes };
}

async function examine(lease: Lease, response: Download, pageBytes: number): Promise<Finding> {
  const { status, headers, body } = response;
  if (!hasContent(status)) return { report: examineStatus(lease, response) };
  if (lease.kind === 'LEASE_KIND_ROBOTS') {
    // Without its zeros and its byte-order mark, even a file saved as UTF-16 has its ASCII rules.
    const text = body
      .toString()
      .replaceAll('\0', '')
      .replace(/^\ufffd+/, '');
    // A rule cut short would forbid or allow too much.
    const robots = body.length < MAX_ROBOTS_BYTES ? text : text.slice(0, text.lastIndexOf('\n'));
    return { report: { result: 'VISIT_RESULT_READ', robots } };
  }
  const stored = STORED_HEADERS.flatMap((name) =>
    (headers.get(name)?.split('\n') ?? []).map((value) => ({ name, value })),
  );
  // A 304 would not tell that this header has gone.
  const conditional = !headerSaysNoindex(headers);
  const marks = {
    etag: conditional ? validator(headers.get('etag')) : '',
    lastModified: conditional ? validator(headers.get('last-modified')) : '',
    checksum: checksumOf(stored, body),
  };
  if (marks.checksum === lease.marks?.checksum && !lease.refetch) {
    return { report: { result: 'VISIT_RESULT_UNCHANGED', marks: { ...lease.marks, ...marks } } };
  }
  if (mayBeSitemap(lease, response)) {
    const entries = await readSitemap(body, lease.url).catch(() => undefined);
    if (entries) return { report: { result: 'VISIT_RESULT_READ', entries, marks } };
    if (lease.kind === 'LEASE_KIND_SITEMAP') return unreadable('not a sitemap');
  }
  if (typeOf(lease.url, response) === undefined) {
    return unreadable(headers.get('content-type')?.slice(0, 100) ?? 'of no known type');
  }
  if (body.length > pageBytes) return unreadable('over the size limit');
  return examinePage(lease, response, stored, marks);
}

const unreadable = (detail: string): Finding => ({
  report: { result: 'VISIT_RESULT_UNREADABLE', detail },
});

/** Keeps only what can be sent back in a request. */
const validator = (value = ''): string => (/^[ -~]{1,200}$/.test(value) ? value : '');

function examinePage(
  { url, docId, token, served, suspect, marks: old }: Lease,
  response: Download,
  headers: Header[],
  marks: { etag: string; lastModified: string; checksum: string },
): Finding {
  const { body } = response;
  const type = typeOf(url, response);
  const noindex = headerSaysNoindex(response.headers) || (type === 'html' && metaSaysNoindex(body));
  const reviewed = type !== 'pdf' && body.length <= MAX_REVIEWED_BYTES;
  // A sizeable static file's checksum says as much as its likeness would, at a tenth of the cost.
  const isStatic = marks.etag !== '' && !url.includes('?') && body.length > MAX_STUB_BYTES;
  const likeness = reviewed && (served || !isStatic) ? likenessOf(body) : '';
  const page = { docId, version: token, url, headers, body };
  const report = { marks: { ...marks, likeness }, noindex, gist: suspect ? gistOf(url, body) : '' };
  const readsAsBefore = marks.checksum === old?.checksum || likeness === old?.likeness;
  if (served && (noindex || (reviewed && !readsAsBefore))) {
    return { report: { ...report, result: 'VISIT_RESULT_CHANGED', page } };
  }
  return { report: { ...report, result: 'VISIT_RESULT_STORED' }, page };
}

function examineStatus(lease: Lease, { status, headers }: Download): VisitReportInput {
  if (status === 304 && lease.marks?.checksum && !lease.refetch) {
    if (lease.served && headerSaysNoindex(headers)) return { result: 'VISIT_RESULT_OUTDATED' };
    return { result: 'VISIT_RESULT_UNCHANGED', marks: lease.marks };
  }
  const location = headers.get('location')?.split('\n', 1)[0];
  if (!REDIRECTS.has(status) || location === undefined) {
    return { result: 'VISIT_RESULT_HTTP_ERROR', retryAfterMs: retryAfter(headers) };
  }
  // Servers send UTF-8 here, and browsers escape it byte by byte.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  const target = normaliseUrl(escaped, lease.url);
  if (target !== undefined) return { result: 'VISIT_RESULT_REDIRECT', target };
  return { result: 'VISIT_RESULT_HTTP_ERROR', detail: 'redirects to no http or https URL' };
}

/** In milliseconds. A date is read against the server's own clock. */
function retryAfter(headers: Map<string, string>): number {
  const value = headers.get('retry-after') ?? '';
  if (/^\s*\d+(\.\d+)?\s*$/.test(value)) return Number(value) * 1000;
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  return Math.max(0, Date.parse(value) - now || 0);
}
