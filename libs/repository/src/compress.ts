import { promisify } from 'node:util';
import { constants, deflate, deflateSync, type ZlibOptions } from 'node:zlib';
import pLimit from 'p-limit';

/** Up to this many bytes compress in under half a millisecond, less than a trip to a thread. */
const INLINE_BYTES = 65_536;

const deflateAsync = promisify(deflate);

/** Leaves one of libuv's four threads free for fsync and DNS. */
const limit = pLimit(3);

/** Compresses a batch of page bodies, off the event loop unless it is small. */
export async function compressBodies(bodies: Uint8Array[], level: number): Promise<Buffer[]> {
  const options = (body: Uint8Array): ZlibOptions => ({
    level,
    // Room for nearly any page of text, so that each takes one trip.
    chunkSize: Math.max(constants.Z_MIN_CHUNK, body.length >> 1),
  });
  const bytes = bodies.reduce((sum, body) => sum + body.length, 0);
  if (bytes <= INLINE_BYTES) return bodies.map((body) => deflateSync(body, options(body)));
  return Promise.all(bodies.map((body) => limit(() => deflateAsync(body, options(body)))));
}
