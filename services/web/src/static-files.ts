import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { CONTENT_SECURITY_POLICY } from './http/page-headers.ts';

/** The build compiles the scripts into a folder of this name beside the bundle. */
const FOLDER = new URL('./assets/', import.meta.url);

const TYPES: Record<string, string | undefined> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Serves the few small files of `assets` from memory, so no request ever names a path on disk. */
export function staticRoutes(server: FastifyInstance): void {
  for (const name of readdirSync(FOLDER)) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const body = readFileSync(new URL(name, FOLDER));
    const gzipped = gzipSync(body);
    const headers = {
      'content-type': type,
      etag: `W/"${createHash('sha1').update(body).digest('base64url')}"`,
      'cache-control': 'public, max-age=600',
      vary: 'Accept-Encoding',
      'x-content-type-options': 'nosniff',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'cross-origin-resource-policy': 'cross-origin',
    };
    server.get(name === 'box.js' ? '/box.js' : `/assets/${name}`, (request, reply) => {
      reply.headers(headers);
      if (request.headers['if-none-match'] === headers.etag) return reply.code(304).send();
      if (!request.headers['accept-encoding']?.includes('gzip')) return reply.send(body);
      return reply.header('content-encoding', 'gzip').send(gzipped);
    });
  }
  server.get('/robots.txt', async () => 'User-agent: *\nDisallow: /\n');
}
