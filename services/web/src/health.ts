import type { FastifyInstance } from 'fastify';
import type { Site } from './site.ts';

const TIMEOUT_MS = 2000;

/** 200 once searches are answered. It asks with the secret, since a probe has no token. */
export function healthRoute(server: FastifyInstance, { searcher }: Site): void {
  server.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    try {
      await searcher.search({ query: '' }, { timeoutMs: TIMEOUT_MS });
      return 'ok\n';
    } catch {
      reply.code(503);
      return 'Searches are not being answered.\n';
    }
  });
}
