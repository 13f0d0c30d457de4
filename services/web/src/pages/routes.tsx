import formBody from '@fastify/formbody';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { dashboardRoutes } from '../dashboard/routes.tsx';
import { refuseCrossSite } from '../http/cross-site.ts';
import { HttpError, problemOf } from '../http/errors.ts';
import { PAGE_HEADERS } from '../http/page-headers.ts';
import { linkTo } from '../search-parameters.ts';
import type { Site } from '../site.ts';
import { ProblemPage } from '../views/problem-page.tsx';
import { sendPage } from '../views/send-page.tsx';
import { clickRoute } from './click.ts';
import { manualRoutes } from './manual.tsx';
import { openSearchRoutes } from './open-search.ts';
import { searchRoutes } from './search.tsx';
import { signInRoutes } from './sign-in.tsx';
import { storedCopyRoute } from './stored-copy.tsx';

/** Everything that a browser shows. */
export async function pageRoutes(
  pages: FastifyInstance,
  site: Site,
  limitRate: onRequestHookHandler,
): Promise<void> {
  pages.removeAllContentTypeParsers();
  await pages.register(formBody);
  pages.addHook('onRequest', async (_request, reply) => void reply.headers(PAGE_HEADERS));
  pages.addHook('onRequest', limitRate);
  pages.addHook('preValidation', async (request) => void (request.body ??= {}));

  pages.setNotFoundHandler(() => {
    throw new HttpError(404, 'There is no page at this address.');
  });
  pages.setErrorHandler((error, request, reply) => {
    const problem = problemOf(error, site.context.log, request.id);
    const { method, headers, url } = request;
    if (problem.statusCode === 401 && method === 'GET' && headers.accept?.includes('text/html')) {
      return reply.redirect(linkTo('/sign-in', { next: url }), 303);
    }
    return sendPage(site, reply.code(problem.statusCode), <ProblemPage {...problem} />);
  });

  searchRoutes(pages, site);
  storedCopyRoute(pages, site);
  openSearchRoutes(pages, site);
  manualRoutes(pages, site);
  clickRoute(pages, site);
  await pages.register(async (guarded) => {
    guarded.addHook('onRequest', refuseCrossSite);
    signInRoutes(guarded, site);
    await guarded.register(async (admin) => dashboardRoutes(admin, site));
  });
}
