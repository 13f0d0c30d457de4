import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { readKeyPair } from '@cooper/rpc';
import Fastify, { type FastifyInstance } from 'fastify';
import { apiRoutes } from './api/routes.ts';
import { healthRoute } from './health.ts';
import { checkHost } from './http/hosts.ts';
import { timeRequests } from './http/metrics.ts';
import { limitRate } from './http/rate-limit.ts';
import { pageRoutes } from './pages/routes.tsx';
import type { Site } from './site.ts';
import { staticRoutes } from './static-files.ts';

const BODY_BYTES = 256 * 1024;
/** Room for the longest query, in a script that takes nine bytes a character once escaped. */
const HEADER_BYTES = 64 * 1024;
const REQUEST_TIMEOUT_MS = 30_000;

function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
}

/** Every route, behind the checks that they all share. */
export async function createServer(site: Site): Promise<FastifyInstance> {
  const { config, metrics } = site.context;
  const keyPair = readKeyPair(config.tls);
  const http = { maxHeaderSize: HEADER_BYTES };
  const server = Fastify({
    ...(keyPair ? { https: { ...http, ...keyPair } } : { http }),
    bodyLimit: BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: config.web.trustedProxies,
    genReqId: requestIdOf,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 200 },
  }) as FastifyInstance;

  server.addHook('onRequest', checkHost(config.access.hostNames));
  server.addHook('onResponse', timeRequests(metrics));
  const limit = await limitRate(server, config.web.rateLimit);
  healthRoute(server, site);
  staticRoutes(server);
  await server.register(async (api) => apiRoutes(api, site, limit), { prefix: '/api' });
  await server.register(async (pages) => pageRoutes(pages, site, limit));
  return server;
}
