import { isLoopbackHost } from '@cooper/rpc';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest, onRequestHookHandler } from 'fastify';
import { HttpError } from './errors.ts';

/** The operator's own programs. A proxy on this machine is not one: it names its client. */
function isLocal({ headers, socket }: FastifyRequest): boolean {
  // A server that listens on `::` sees IPv4 clients under this prefix.
  const address = socket.remoteAddress?.replace('::ffff:', '') ?? '';
  return !headers['x-forwarded-for'] && isLoopbackHost(address);
}

/** Some proxies name a client with its port, which is new with each connection. */
function clientOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2'));
}

/** A hook that allows each remote address `perMinute` requests, over all the routes that use it. */
export async function limitRate(
  server: FastifyInstance,
  perMinute: number,
): Promise<onRequestHookHandler> {
  await server.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    keyGenerator: clientOf,
  });
  const count = server.createRateLimit();

  return (request, reply, done) => {
    if (perMinute === 0 || isLocal(request)) return done();
    count(request).then((usage) => {
      if (usage.isAllowed || !usage.isExceeded) return done();
      reply.header('retry-after', usage.ttlInSeconds);
      done(new HttpError(429, `Too many requests. Try again in ${usage.ttlInSeconds} seconds.`));
    }, done);
  };
}
