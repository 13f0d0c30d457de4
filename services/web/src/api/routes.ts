import type { SearchResponseInput } from '@cooper/protos';
import cors from '@fastify/cors';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { HttpError, problemOf } from '../http/errors.ts';
import {
  countOf,
  filtersOf,
  flagOf,
  type Parameters,
  searchRequestOf,
  textOf,
} from '../search-parameters.ts';
import { asVisitor, recordSearch, requireSearchAccess } from '../searching.ts';
import type { Site } from '../site.ts';
import { describeApi } from './openapi.ts';

type Route = { Querystring: Parameters };

const ADS_TIMEOUT_MS = 5000;

/** The JSON API. Answers are the RPCs' responses in proto3 JSON. */
export async function apiRoutes(
  api: FastifyInstance,
  site: Site,
  limitRate: onRequestHookHandler,
): Promise<void> {
  const { context, searcher } = site;
  const { allowedOrigins } = context.config.web;

  if (allowedOrigins.length > 0) {
    // Cookies are never allowed along, so another origin reads only what its own token may.
    await api.register(cors, {
      origin: allowedOrigins.includes('*') ? '*' : allowedOrigins.map((url) => new URL(url).origin),
      methods: ['GET'],
      allowedHeaders: ['Authorization', 'X-Request-Id'],
      exposedHeaders: ['Retry-After', 'X-Request-Id'],
      maxAge: 3600,
    });
  }
  api.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    reply.header('cache-control', 'private, no-cache');
    reply.header('x-request-id', request.id);
    done();
  });
  api.addHook('onRequest', limitRate);

  api.setNotFoundHandler(() => {
    throw new HttpError(404, 'There is no such route. See /api/openapi.json.');
  });
  api.setErrorHandler((error, request, reply) => {
    const { statusCode, message } = problemOf(error, context.log, request.id);
    if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
    return reply.code(statusCode).send({ error: { code: statusCode, message } });
  });

  api.get<Route>('/search', async (request): Promise<SearchResponseInput> => {
    const search = searchRequestOf(request.query);
    // Each keystroke in a search box is a prefix search, and not a query worth counting.
    const record = flagOf(request.query, 'record', !search.prefix);
    const response = await searcher.search(search, asVisitor(site, request));
    if (record) recordSearch(site, search.query, response);
    const json: SearchResponseInput = response;
    // In proto3 JSON an absent message is left out.
    for (const result of json.results!) result.section ??= undefined;
    return json;
  });

  api.get<Route>('/suggest', (request) => {
    const { query: parameters } = request;
    const [query, limit] = [textOf(parameters.q), countOf(parameters, 'limit')];
    const filters = filtersOf(parameters);
    return searcher.suggest({ query, limit, filters }, asVisitor(site, request));
  });

  api.get<Route>('/ads', async (request) => {
    await requireSearchAccess(site, request);
    const { query: parameters } = request;
    return context.client('AdService').selectAds(
      {
        query: textOf(parameters.q),
        pageUrl: textOf(parameters.url),
        limit: countOf(parameters, 'limit'),
      },
      { requestId: request.id, timeoutMs: ADS_TIMEOUT_MS },
    );
  });

  api.get('/openapi.json', async () => describeApi());
}
