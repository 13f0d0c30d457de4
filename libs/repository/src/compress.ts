import { promisify } from 'node:util';
import { constants, deflate, deflateSync } from 'node:zlib';
import pLimit from 'p-limit';

/** Up to this many bytes compress in about a millisecond. Only more repay a trip to a thread. */
const INLINE_BYTES = 256 * 1024;

const deflateAsync = promisify(deflate);

/** Leaves one of libuv's four threads free for fsync and DNS. */
const limit = pLimit(3);

/** Compresses a page's body, off the event loop where it is large. */
export async function compressBody(body: Uint8Array, level: number): Promise<Buffer> {
  // Room for most pages of text, so that they take one call.
  const options = { level, chunkSize: Math.max(constants.Z_MIN_CHUNK, (body.length >> 2) + 1024) };
  return body.length <= INLINE_BYTES
    ? deflateSync(body, options)
    : limit(() => deflateAsync(body, options));
}
