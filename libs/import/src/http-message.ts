import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import type { Header } from '@cooper/protos';
import { isGzip } from './gunzip.ts';
import { MAX_PAGE_BYTES, TOO_LARGE } from './uploader.ts';

export const MAX_HEAD_BYTES = 256 << 10;

/** The start of an HTTP message or a WARC record, which have the same syntax. */
export interface Head {
  firstLine: string;
  /** With names in lower case. */
  headers: Header[];
  /** In bytes, with the blank line that ends it. */
  length: number;
}

/** The length of the head that `bytes` start with, or 0 where its end is not among them. */
export function headLength(bytes: Buffer): number {
  const window = bytes.subarray(0, MAX_HEAD_BYTES);
  for (let at = window.indexOf(0x0a); at >= 0; at = window.indexOf(0x0a, at + 1)) {
    if (window[at + 1] === 0x0a) return at + 2;
    if (window[at + 1] === 0x0d && window[at + 2] === 0x0a) return at + 3;
  }
  return 0;
}

export function parseHead(bytes: Buffer): Head | undefined {
  const length = headLength(bytes);
  if (length === 0) return undefined;
  const [firstLine, ...lines] = bytes.toString('utf8', 0, length).split(/\r?\n(?![ \t])/);
  const headers = lines.flatMap((line) => {
    const colon = line.indexOf(':');
    if (colon < 1) return [];
    const value = line.slice(colon + 1).replace(/\r?\n[ \t]+/g, ' ');
    return { name: line.slice(0, colon).trim().toLowerCase(), value: value.trim() };
  });
  return { firstLine, headers, length };
}

/** The first value of a header, or an empty string. */
export function headerOf({ headers }: Pick<Head, 'headers'>, name: string): string {
  return headers.find((header) => header.name === name)?.value ?? '';
}

/**
 * Undoes a response's transfer and content encodings. Some archivers undo them and leave the
 * headers, so a body that is plainly not encoded is taken as it is. Throws the reason otherwise.
 */
export function decodeBody(head: Head, raw: Buffer): Buffer {
  let body = /chunked/i.test(headerOf(head, 'transfer-encoding')) ? joinChunks(raw) : raw;
  for (const coding of headerOf(head, 'content-encoding').toLowerCase().split(',').reverse()) {
    try {
      body = inflate(coding.trim(), body);
    } catch (cause) {
      const large = (cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
      throw new Error(large ? TOO_LARGE : `its ${coding.trim()} encoding is unreadable`, { cause });
    }
  }
  return body;
}

function inflate(coding: string, body: Buffer): Buffer {
  // As in browsers, a stream that lacks its end gives what it has.
  const options = { maxOutputLength: MAX_PAGE_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
  switch (coding) {
    case 'gzip':
    case 'x-gzip':
      return isGzip(body) ? unzipSync(body, options) : body;
    case 'deflate':
      return (body[0] & 0x0f) === 8 ? unzipSync(body, options) : inflateRawSync(body, options);
    case 'br':
      return brotliDecompressSync(body, { maxOutputLength: MAX_PAGE_BYTES });
    case 'zstd':
    case 'compress':
      throw new Error('not supported');
    default:
      return body;
  }
}

function joinChunks(raw: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 0; at < raw.length;) {
    const line = /^(?:\r?\n)?([\da-f]{1,8})[ \t]*(?:;.*)?\r?\n/i.exec(
      raw.toString('latin1', at, at + 256),
    );
    if (!line && at === 0) return raw;
    const size = line ? parseInt(line[1], 16) : 0;
    if (!line || size === 0) break;
    at += line[0].length + size;
    chunks.push(raw.subarray(at - size, at));
  }
  return Buffer.concat(chunks);
}
