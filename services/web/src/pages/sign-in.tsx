import { sameToken } from '@cooper/rpc';
import type { FastifyInstance } from 'fastify';
import { localPath } from '../http/local-path.ts';
import { type Parameters, textOf } from '../search-parameters.ts';
import type { Site } from '../site.ts';
import { sendPage } from '../views/send-page.tsx';
import { SignInPage } from '../views/sign-in-page.tsx';

const isForAdmin = (next: string): boolean => /^\/admin\b/.test(next);

export function signInRoutes(pages: FastifyInstance, site: Site): void {
  const { access, config } = site.context;

  pages.get<{ Querystring: Parameters }>('/sign-in', (request, reply) => {
    const next = localPath(textOf(request.query.next));
    return sendPage(site, reply, <SignInPage next={next} forAdmin={isForAdmin(next)} />);
  });

  pages.post<{ Body: Parameters }>('/sign-in', (request, reply) => {
    const token = textOf(request.body.token).trim();
    const next = localPath(textOf(request.body.next));
    const forAdmin = isForAdmin(next);
    if (access.mayAdminister(token)) {
      site.visitors.signInAdmin(reply);
    } else if (!forAdmin && config.access.searchTokens.some((known) => sameToken(token, known))) {
      site.visitors.signInSearcher(reply, token);
    } else {
      const page = <SignInPage next={next} forAdmin={forAdmin} refused />;
      return sendPage(site, reply.code(401), page);
    }
    return reply.redirect(next, 303);
  });

  pages.post('/sign-out', (_request, reply) => {
    site.visitors.signOut(reply);
    return reply.redirect('/', 303);
  });
}
