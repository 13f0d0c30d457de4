import { UserError } from '@cooper/config';
import { RpcError } from '@cooper/rpc';
import type { FastifyInstance } from 'fastify';
import { problemOf } from '../http/errors.ts';
import type { Site } from '../site.ts';
import { Notice } from '../views/parts.tsx';
import { adRoutes } from './ads.tsx';
import { Dashboard } from './dashboard.tsx';
import { inspectorRoutes } from './inspector.tsx';
import { judgeRoute } from './judge.ts';
import { overviewRoutes } from './overview.tsx';
import { queryRoutes } from './queries.tsx';
import { reportRoutes } from './reports.tsx';

/** Every route under `/admin` needs the secret. */
export function dashboardRoutes(routes: FastifyInstance, site: Site): void {
  const dashboard = new Dashboard(routes, site);
  routes.addHook('onRequest', async (request, reply) => {
    site.visitors.requireAdmin(request);
    reply.header('cache-control', 'no-store');
  });
  // The operator, unlike a visitor, is told what is really wrong.
  routes.setErrorHandler((error, request, reply) => {
    if (!(error instanceof RpcError || error instanceof UserError)) throw error;
    // A service that refuses the secret is no reason to ask this visitor for it again.
    const { statusCode } = problemOf(error, site.context.log, request.id);
    reply.code(statusCode === 401 ? 502 : statusCode);
    return dashboard.send(reply, 'Error', <Notice tone="error">{error.message}</Notice>);
  });

  overviewRoutes(dashboard);
  reportRoutes(dashboard);
  inspectorRoutes(dashboard);
  queryRoutes(dashboard);
  judgeRoute(dashboard);
  adRoutes(dashboard);
}
