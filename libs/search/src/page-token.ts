import { crc32 } from 'node:zlib';
import type { SearchRequest } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc/errors';

export const TOKEN_LIFETIME_MS = 5 * 60_000;
/** Paging reaches no further. */
export const MAX_RESULTS = 1000;

export interface PagePosition {
  generation: number;
  offset: number;
  /** When the generation was last known to be the newest, in milliseconds since the Unix epoch. */
  pinnedAt: number;
}

/**
 * The version, then the generation, offset, time and the search's checksum in base 36. It is not
 * signed: all that a forger can name is a bounded offset into a generation still on the volume.
 */
const LAYOUT = /^1-(\w{1,10})-(\w{1,2})-(\w{1,10})-(\w{1,7})$/;

/** Covers whatever decides the order of results, so the page size may change between pages. */
function checksumOf({ query, filters, prefix, strict }: SearchRequest): number {
  const {
    sites = [],
    paths = [],
    languages = [],
    types = [],
    after = '',
    before = '',
  } = filters ?? {};
  return crc32(
    JSON.stringify([query, prefix, strict, sites, paths, languages, types, after, before]),
  );
}

export function writePageToken(request: SearchRequest, position: PagePosition): string {
  const fields = [1, position.generation, position.offset, position.pinnedAt, checksumOf(request)];
  return fields.map((field) => field.toString(36)).join('-');
}

/** Throws INVALID_ARGUMENT where the request's token is not one, or is of another search. */
export function readPageToken(request: SearchRequest): PagePosition {
  const fields = LAYOUT.exec(request.pageToken)?.slice(1) ?? [];
  const [generation, offset, pinnedAt, checksum] = fields.map((field) => parseInt(field, 36));
  if (
    !(generation >= 0 && offset < MAX_RESULTS && pinnedAt >= 0) ||
    checksum !== checksumOf(request)
  ) {
    throw new RpcError(status.INVALID_ARGUMENT, 'The page token is not one for this search.');
  }
  return { generation, offset, pinnedAt };
}

export function expiredPage(): RpcError {
  return new RpcError(
    status.FAILED_PRECONDITION,
    'The page token has expired, and the index has changed. Start again from the first page.',
  );
}
