import type { Verdict } from '@cooper/protos';
import { HttpError } from '../http/errors.ts';
import { localPath } from '../http/local-path.ts';
import { type Parameters, textOf } from '../search-parameters.ts';
import type { Dashboard } from './dashboard.tsx';

const VERDICTS = new Map<string, Verdict>([
  ['good', 'VERDICT_GOOD'],
  ['bad', 'VERDICT_BAD'],
  ['none', 'VERDICT_UNSPECIFIED'],
]);

export function judgeRoute({ routes, site }: Dashboard): void {
  routes.post<{ Body: Parameters }>('/admin/judge', (request, reply) => {
    const { query, url, next } = request.body;
    const verdict = VERDICTS.get(textOf(request.body.verdict));
    if (!verdict) throw new HttpError(400, 'The verdict must be good, bad or none.');
    site.judgments.judge({ query: textOf(query), url: textOf(url), verdict });
    // The page's script names no next page, since it stays where it is.
    return next ? reply.redirect(localPath(textOf(next)), 303) : reply.code(204).send();
  });
}
