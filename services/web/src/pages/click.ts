import type { FastifyInstance } from 'fastify';
import type { Site } from '../site.ts';

const TIMEOUT_MS = 5000;

/** The signed token is its own permission, and the adserver alone says where it leads. */
export function clickRoute(pages: FastifyInstance, { context }: Site): void {
  // A link checker's HEAD is not a click.
  const options = { exposeHeadRoute: false };

  pages.get<{ Params: { token: string } }>('/click/:token', options, async (request, reply) => {
    reply.header('cache-control', 'no-store');
    // Nor is a browser's prefetch. Once that is refused, a real click asks again.
    if (request.headers['sec-purpose']) return reply.code(503).send();
    const { url } = await context
      .client('AdService')
      .click(
        { clickToken: request.params.token },
        { requestId: request.id, timeoutMs: TIMEOUT_MS },
      );
    return reply.redirect(url, 303);
  });
}
