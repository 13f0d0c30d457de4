import type { VisitReport } from '@cooper/protos';
import type { Core } from './core.ts';
import type { Host } from './hosts.ts';
import { HOUR_MS } from './timetable.ts';
import type { Verdict } from './url-row.ts';

const LONGEST_REST_MS = 24 * HOUR_MS;
/** The longest pause between requests to a host that is failing, and to one that says 429. */
const MOST_PENALTY_MS = 1000;
const MOST_LIMITED_PENALTY_MS = 15_000;
/** A host is given up for now after this many failures in a row, over at least this long. */
const DOWN = { failures: 8, forMs: 15_000 };
const FIRST_CLOSURE_MS = 15_000;

/** Whether a failure speaks of the host, and not only of one page. */
function isOverload({ result, httpStatus, retryAfterMs }: VisitReport): boolean {
  if (result === 'VISIT_RESULT_HTTP_ERROR') {
    // Some rate limiters answer 403.
    const asksForRest = retryAfterMs > 0 && (httpStatus >= 500 || [403, 408].includes(httpStatus));
    return asksForRest || [429, 502, 503, 504].includes(httpStatus);
  }
  return result === 'VISIT_RESULT_INTERRUPTED' || result === 'VISIT_RESULT_UNREACHABLE';
}

/** Whether a failure may pass. */
export const mayPass = (report: VisitReport): boolean =>
  isOverload(report) || report.httpStatus >= 500 || [407, 408].includes(report.httpStatus);

/** The wait after so many failures. A closed port is soon given up, since a person may be waiting. */
export const backOffMs = ({ result }: VisitReport, failures: number): number =>
  Math.min(60_000, (result === 'VISIT_RESULT_UNREACHABLE' ? 125 : 500) * 2 ** failures);

export const causeOf = ({ detail, httpStatus }: VisitReport): string =>
  detail || `HTTP status ${httpStatus}`;

/** Slows or speeds a host by how a request went, and gives it up if it keeps failing. */
export function noteAnswer(core: Core, host: Host, report: VisitReport, leasedAt: number): void {
  const { pace } = host;
  const now = core.now();
  if (!isOverload(report)) {
    pace.relax(report.latencyMs);
    host.failures = host.closures = 0;
    return;
  }
  const most = report.httpStatus === 429 ? MOST_LIMITED_PENALTY_MS : MOST_PENALTY_MS;
  pace.penalise(leasedAt, most, now);
  if (report.retryAfterMs > 0) {
    pace.restUntil = Math.max(pace.restUntil, now + Math.min(report.retryAfterMs, LONGEST_REST_MS));
    core.database.run('UPDATE hosts SET restUntil = ? WHERE id = ?', pace.restUntil, host.id);
  }
  // Requests that fail together count once.
  if (host.failures > 0 && leasedAt < host.failingSince) return;
  if (host.failures++ === 0) host.failingSince = now;
  if (host.failures >= DOWN.failures && now - host.failingSince >= DOWN.forMs) {
    close(core, host, { outcome: 'failed', detail: `the host keeps failing: ${causeOf(report)}` });
  }
}

/** Makes whatever is due on a host fail without a request, for longer each time. */
export function close({ now }: Core, host: Host, verdict: Verdict): void {
  const forMs = Math.min(6 * HOUR_MS, FIRST_CLOSURE_MS * 2 ** host.closures++);
  host.closed = { ...verdict, until: now() + forMs };
  host.failures = 0;
}
