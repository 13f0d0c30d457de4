import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { FetchError } from './fetch-error.ts';

const DECODERS = new Map([
  ['gzip', promisify(unzip)],
  ['x-gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

export const tooLarge = (limit: number): FetchError =>
  new FetchError('VISIT_RESULT_UNREADABLE', `larger than ${+(limit / 2 ** 20).toFixed(2)} MB`);

/** Undoes a Content-Encoding. Rejects with a `FetchError` past `limit` or for a strange coding. */
export async function inflate(body: Buffer, encoding: string, limit: number): Promise<Buffer> {
  const codings = encoding.toLowerCase().match(/[^,\s]+/g) ?? [];
  for (const coding of codings.reverse().slice(0, 3)) {
    const decode = DECODERS.get(coding);
    if (coding === 'zstd' || coding === 'compress') {
      throw new FetchError('VISIT_RESULT_INTERRUPTED', `sent as ${coding}, which was not offered`);
    }
    // Servers put charsets and "none" here, and browsers take those for no coding.
    if (decode === undefined || body.length === 0) continue;
    try {
      body = await decode(body, { maxOutputLength: limit });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
      throw new FetchError('VISIT_RESULT_INTERRUPTED', `damaged ${coding} data`);
    }
  }
  return body;
}
