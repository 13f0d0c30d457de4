import { Histogram, type Registry } from '@cooper/rpc';
import type { onResponseHookHandler } from 'fastify';

export function timeRequests(registry: Registry): onResponseHookHandler {
  const durations = new Histogram({
    name: 'cooper_http_request_seconds',
    help: 'Time to answer an HTTP request.',
    labelNames: ['route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [registry],
  });
  return (request, reply, done) => {
    const labels = { route: request.routeOptions.url ?? 'unknown', status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  };
}
