import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';

/** A 32 KB window, with gzip's header and checksum. */
const GZIP_WINDOW_BITS = 15 + 16;
const OUTPUT_BYTES = 256 << 10;

/** The file is not as it was written. The message says how. */
export class DamageError extends Error {}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * Passes a file on, inflated where it is gzip of any number of members. Throws a `DamageError`
 * only after every whole member before the damage, which node:zlib would discard with the rest.
 */
export async function* gunzipIfNeeded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW_BITS);
  let compressed: boolean | undefined;
  let withinMember = false;
  let output = Buffer.alloc(0);

  for await (const chunk of chunks) {
    compressed ??= isGzip(chunk);
    if (!compressed) {
      yield chunk;
      continue;
    }
    Object.assign(stream, { input: chunk, next_in: 0, avail_in: chunk.length });
    do {
      if (stream.avail_out === 0) {
        output = Buffer.allocUnsafe(OUTPUT_BYTES);
        Object.assign(stream, { output, next_out: 0, avail_out: output.length });
      }
      const start = stream.next_out;
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (status === Z_BUF_ERROR) break;
      if (status !== Z_OK && status !== Z_STREAM_END) throw new DamageError(`gzip: ${stream.msg}`);
      withinMember = status === Z_OK;
      yield output.subarray(start, stream.next_out);
      if (!withinMember) zlibInflateReset(stream);
    } while (stream.avail_in > 0 || stream.avail_out === 0);
  }
  if (withinMember) throw new DamageError('the file ends within a gzip member');
}
