import type { VisitReport } from '@cooper/protos';
import { originOf } from '@cooper/urls';
import type { Core } from './core.ts';
import { backOffMs, causeOf, close, mayPass } from './host-health.ts';
import type { Errand } from './hosts.ts';
import type { RobotsBook } from './robots-book.ts';

/** RFC 9309 asks for five. */
const MOST_REDIRECTS = 5;

/** Acts on the answer to a request for robots.txt, as RFC 9309 section 2.3.1 says. */
export function takeRobotsReport(
  core: Core,
  book: RobotsBook,
  { owner, hops }: Errand,
  report: VisitReport,
): void {
  const { hosts, settings, now } = core;
  const { result } = report;
  if (result === 'VISIT_RESULT_REDIRECT' && hops < MOST_REDIRECTS) {
    const next = hosts.at(originOf(report.target));
    next.errands.push({ owner, url: report.target, hops: hops + 1 });
    return hosts.schedule(next);
  }
  owner.awaitingRobots = false;
  if (result === 'VISIT_RESULT_GUARDED' && hops === 0) {
    close(core, owner, { outcome: 'private address', detail: report.detail });
  } else if (mayPass(report) || result === 'VISIT_RESULT_UNREADABLE') {
    if (++owner.robotsFailures <= settings.retries) {
      const wait = backOffMs(report, owner.robotsFailures);
      owner.pace.restUntil = Math.max(owner.pace.restUntil, now() + wait);
    } else {
      const unreachable = result === 'VISIT_RESULT_UNREACHABLE' && hops === 0;
      const detail = unreachable
        ? causeOf(report)
        : `robots.txt is unavailable: ${causeOf(report)}`;
      close(core, owner, { outcome: 'failed', detail });
      owner.robotsFailures = 0;
    }
  } else if (result !== 'VISIT_RESULT_ABANDONED') {
    // A 4xx, or a redirect that cannot be followed, means that there are no rules.
    owner.robotsFailures = 0;
    book.take(owner, report.robots);
  }
  hosts.schedule(owner);
}
