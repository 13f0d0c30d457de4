import { StoredPages } from '@cooper/stored-pages';
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../http/errors.ts';
import { type Parameters, textOf } from '../search-parameters.ts';
import { requireSearchAccess } from '../searching.ts';
import type { Site } from '../site.ts';
import { sendPage } from '../views/send-page.tsx';
import { StoredCopyPage } from '../views/stored-copy-page.tsx';

export function storedCopyRoute(pages: FastifyInstance, site: Site): void {
  const stored = new StoredPages(site.context);

  pages.get<{ Querystring: Parameters }>('/text', async (request, reply) => {
    await requireSearchAccess(site, request);
    const page = await stored.read(textOf(request.query.url), site.visitors.tokenOf(request));
    if (page.noarchive) throw new HttpError(403, 'This page asks that no copy of it be shown.');
    return sendPage(site, reply, <StoredCopyPage page={page} query={textOf(request.query.q)} />);
  });
}
