import { createReadStream } from 'node:fs';
import { ByteStream } from './byte-stream.ts';
import { DamageError, gunzipIfNeeded } from './gunzip.ts';
import { type Head, headerOf, headLength, MAX_HEAD_BYTES, parseHead } from './http-message.ts';

const READ_BYTES = 256 << 10;
const MAGIC = 'WARC/';
/** Two line ends follow every record. */
const TRAILER_BYTES = 4;

export interface WarcRecord {
  head: Head;
  /** Undefined where it is longer than was asked for. */
  block: Buffer | undefined;
}

/**
 * Streams the records of a WARC 1.0 or 1.1 file, plain or gzipped, and passes over blocks longer
 * than `maxBlockBytes`. Throws a `DamageError` after the last whole record before any damage.
 */
export async function* readWarc(path: string, maxBlockBytes: number): AsyncGenerator<WarcRecord> {
  const stream = new ByteStream(
    gunzipIfNeeded(createReadStream(path, { highWaterMark: READ_BYTES })),
  );
  try {
    while (await skipLineEnds(stream)) {
      const head = await readHead(stream);
      const length = headerOf(head, 'content-length');
      if (!/^\d{1,15}$/.test(length)) throw new DamageError('a record has no valid Content-Length');

      const wanted = Number(length) <= maxBlockBytes;
      const parts: Buffer[] = [];
      if (
        !(await stream.advance(Number(length), wanted ? (part) => parts.push(part) : undefined))
      ) {
        throw new DamageError('the file ends within a record');
      }
      // Reaching the trailer makes gzip check the member that holds this record.
      await stream.peek((bytes) => bytes.length >= TRAILER_BYTES);
      yield { head, block: wanted ? Buffer.concat(parts) : undefined };
    }
  } finally {
    await stream.close();
  }
}

/** False at the end of the stream. */
async function skipLineEnds(stream: ByteStream): Promise<boolean> {
  for (;;) {
    const bytes = await stream.peek(({ length }) => length > 0);
    if (bytes.length === 0) return false;
    const other = bytes.findIndex((byte) => byte !== 0x0d && byte !== 0x0a);
    await stream.advance(other < 0 ? bytes.length : other);
    if (other >= 0) return true;
  }
}

async function readHead(stream: ByteStream): Promise<Head> {
  const start = await stream.peek(({ length }) => length >= MAGIC.length);
  if (start.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new DamageError('no record starts where one should');
  }
  const head = parseHead(
    await stream.peek((bytes) => bytes.length >= MAX_HEAD_BYTES || headLength(bytes) > 0),
  );
  if (!head) throw new DamageError("a record's header has no end");
  await stream.advance(head.length);
  return head;
}
