import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { HttpError } from './errors.ts';

/** Another port or subdomain counts as another site: crawled sites often share Cooper's domain. */
function isCrossSite({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  // Browsers send that header only to HTTPS and localhost. Other programs send neither.
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== host;
}

/** Another site may link to a page, and do nothing else. */
export const refuseCrossSite: onRequestHookHandler = (request, _reply, done) => {
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  const isNavigation = (request.headers['sec-fetch-dest'] ?? 'document') === 'document';
  if ((isRead && isNavigation && !request.headers.origin) || !isCrossSite(request)) return done();
  done(new HttpError(403, 'This request came from another site, so it was refused.'));
};
