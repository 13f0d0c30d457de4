import type { ScheduleVisitsRequest } from '@cooper/protos';
import { originOf } from '@cooper/urls';
import type { Core } from './core.ts';
import type { Leases } from './leases.ts';
import { RECRAWL, State, URGENT } from './url-row.ts';
import { rangeOf } from './url-table.ts';

/** Makes known URLs due now, each behind a fresh robots.txt. Returns how many pages that is. */
export function scheduleVisits(core: Core, leases: Leases, request: ScheduleVisitsRequest): number {
  const { database, hosts } = core;
  const { url, prefix, refetch, freshMs } = request;
  const stale = freshMs > 0 ? core.now() - freshMs : Number.MAX_VALUE;
  const many = url === '' || prefix;
  const range: [string, string] = many ? rangeOf(url) : [url, url];
  const wanted = `url BETWEEN ? AND ? AND (state != ${State.parked} OR outcome = 'over budget')`;
  if (refetch) database.run(`UPDATE urls SET refetch = 1 WHERE ${wanted}`, ...range);
  database.run(
    `UPDATE urls SET state = ${State.queued}, attempts = 0,
       priority = iif(seed != '' OR sitemapOf != '' OR ?1, ${URGENT},
                      iif(visited = 0, priority, ${RECRAWL}))
     WHERE ${wanted} AND (state != ${State.queued} OR ?1) AND visited < ?`,
    ...[Number(!many), ...range, stale],
  );
  if (url !== '') leases.repeat(range);
  const named = url === '' ? undefined : hosts.find(originOf(url));
  for (const host of url === '' ? hosts.all() : named ? [named] : []) {
    Object.assign(host, { closed: undefined, failures: 0 });
    if (host.robotsAt < stale) {
      host.robotsAt = 0;
      database.run('UPDATE hosts SET robotsAt = 0 WHERE id = ?', host.id);
    }
    hosts.wake(host, many ? RECRAWL : URGENT);
    hosts.schedule(host);
  }
  return database.number(`SELECT count(*) FROM urls WHERE ${wanted} AND sitemapOf = ''`, ...range);
}
