import { RpcError, type ServiceContext } from '@cooper/rpc';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { VNode } from 'preact';
import { clearCookie, readCookie, writeCookie } from '../http/cookies.ts';
import { HttpError } from '../http/errors.ts';
import { localPath } from '../http/local-path.ts';
import { type Parameters, textOf } from '../search-parameters.ts';
import type { Site } from '../site.ts';
import { Layout } from '../views/layout.tsx';
import { Notice } from '../views/parts.tsx';
import { sendPage } from '../views/send-page.tsx';

const TABS = {
  '/admin': 'Crawl',
  '/admin/problems': 'Problems',
  '/admin/pages': 'Top pages',
  '/admin/inspect': 'Inspector',
  '/admin/queries': 'Queries',
  '/admin/ads': 'Sponsored',
};

const NOTICE_SECONDS = 60;
/** So that it fits a cookie, whatever its script. */
const MAX_NOTICE_LENGTH = 400;

/** How the dashboard's pages and forms are served. */
export class Dashboard {
  readonly routes: FastifyInstance;
  readonly site: Site;
  readonly client: ServiceContext['client'];

  constructor(routes: FastifyInstance, site: Site) {
    this.routes = routes;
    this.site = site;
    this.client = site.context.client;
  }

  page(path: string, title: string, load: (query: Parameters) => VNode | Promise<VNode>): void {
    this.routes.get<{ Querystring: Parameters }>(path, async (request, reply) =>
      this.send(reply, title, await load(request.query)),
    );
  }

  /** Serves a form. What `act` returns, or why it failed, is shown on the form's `next` page. */
  action(path: string, act: (form: Parameters) => Promise<string>): void {
    this.routes.post<{ Body: Parameters }>(path, async (request, reply) => {
      const next = localPath(textOf(request.body.next) || '/admin');
      try {
        return this.redirect(reply, next, await act(request.body));
      } catch (error) {
        if (!(error instanceof RpcError || error instanceof HttpError)) throw error;
        return this.redirect(reply, next, error.message, 'error');
      }
    });
  }

  redirect(reply: FastifyReply, path: string, notice: string, tone = 'good'): FastifyReply {
    const text = Buffer.from(notice.slice(0, MAX_NOTICE_LENGTH)).toString('base64url');
    writeCookie(reply, 'cooper_notice', `${tone}.${text}`, NOTICE_SECONDS);
    return reply.redirect(path, 303);
  }

  send(reply: FastifyReply, title: string, content: VNode): FastifyReply {
    const [tone, notice] = readCookie(reply.request, 'cooper_notice').split('.');
    if (notice) clearCookie(reply, 'cooper_notice');
    const here = reply.request.routeOptions.url ?? '';
    const current = Object.keys(TABS).findLast((path) => here.startsWith(path));
    return sendPage(
      this.site,
      reply,
      <Layout title={title} area="dashboard">
        <div class="dashboard">
          <nav class="tabs" aria-label="Dashboard">
            {Object.entries(TABS).map(([path, name]) => (
              <a href={path} aria-current={path === current ? 'page' : undefined}>
                {name}
              </a>
            ))}
          </nav>
          <h1 class="hidden">{title}</h1>
          {notice && (
            <Notice tone={tone === 'error' ? 'error' : 'good'}>
              {Buffer.from(notice, 'base64url').toString()}
            </Notice>
          )}
          {content}
        </div>
      </Layout>,
    );
  }
}
