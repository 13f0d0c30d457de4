import type { SearchResponse } from '@cooper/protos';
import type { CallOptions } from '@cooper/rpc';
import type { FastifyRequest } from 'fastify';
import type { Site } from './site.ts';

const TIMEOUT_MS = 10_000;

/** Calls the searcher as the visitor, so that it alone decides who may search. */
export function asVisitor({ visitors }: Site, request: FastifyRequest): CallOptions {
  return { token: visitors.tokenOf(request), requestId: request.id, timeoutMs: TIMEOUT_MS };
}

/** For routes that show indexed content without a search. Rejects as a search would. */
export async function requireSearchAccess(site: Site, request: FastifyRequest): Promise<void> {
  await site.searcher.suggest({ query: '' }, asVisitor(site, request));
}

/** Counts a search, unless this is one of its later pages. */
export function recordSearch({ queryLog }: Site, query: string, response: SearchResponse): void {
  if (response.offset > 0) return;
  const [best] = response.results;
  queryLog.record(query, best !== undefined && !best.relaxed && !response.corrected);
}
