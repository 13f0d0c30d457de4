/**
 * The repository's files are logs (see log-frame.ts in @cooper/storage). Each entry is one record,
 * which names its fields so that it can be read with no other file. Integers are little-endian.
 *
 *   uint32 length of the head, the head as JSON, and for a page its body as a zlib stream
 *
 *   {"page": {docId, version, url, headers, imported, length, checksum}}
 *   {"log": {docId, version, url, outcome, httpStatus, detail, target}}
 *   {"order": {kind, url, prefix, version}}
 *
 * Compaction puts 16 bytes before each record that it keeps, and readers go by them, so that no
 * pointer into the repository ever changes:
 *
 *   uint32 zero, uint48 the offset that the record had at first, uint48 the file's length then
 */
import { constants, crc32, inflateSync } from 'node:zlib';
import type { LogRecord, Order, Outcome, PageRecord } from '@cooper/protos';
import type { Format } from '@cooper/storage';

export const REPOSITORY_FORMAT: Format = { magic: 'repository', version: 1 };

const ORIGIN_BYTES = 16;

/** A page record whose body is still compressed. */
export interface PageHead extends Omit<PageRecord, 'body'> {
  /** Of the body, in bytes. */
  length: number;
  /** CRC-32 of the body. */
  checksum: number;
  compressed: Uint8Array;
}

export interface StoredPage extends PageRecord {
  /** CRC-32 of the body. */
  checksum: number;
}

/** Exactly one of the fields is set. */
export interface RecordContent<Page> {
  page?: Page;
  log?: LogRecord;
  order?: Order;
  /** Says in one line what was lost. */
  damage?: string;
}

export interface Origin {
  offset: number;
  fileLength: number;
}

export function encodePage({ body, ...page }: PageRecord, compressed: Uint8Array): Buffer {
  return encode(
    { page: Object.assign(page, { length: body.length, checksum: checksumOf(body) }) },
    compressed,
  );
}

export const encodeLog = (log: LogRecord): Buffer => encode({ log });

export const encodeOrder = (order: Order): Buffer => encode({ order });

function encode(head: object, body: Uint8Array = new Uint8Array()): Buffer {
  const json = Buffer.from(JSON.stringify(head));
  const record = Buffer.concat([Buffer.alloc(4), json, body]);
  record.writeUInt32LE(json.length);
  return record;
}

export function decodeRecord(record: Buffer): RecordContent<PageHead> {
  const end = 4 + record.readUInt32LE();
  const head = JSON.parse(record.toString('utf8', 4, end)) as RecordContent<PageHead>;
  if (head.page) head.page.compressed = record.subarray(end);
  return head;
}

export function encodeKept({ offset, fileLength }: Origin, record: Uint8Array): Buffer {
  const origin = Buffer.alloc(ORIGIN_BYTES);
  origin.writeUIntLE(offset, 4, 6);
  origin.writeUIntLE(fileLength, 10, 6);
  return Buffer.concat([origin, record]);
}

/** Undefined for a record that compaction has not moved. */
export function decodeKept(payload: Buffer): (Origin & { record: Buffer }) | undefined {
  if (payload.readUInt32LE() !== 0) return undefined;
  return {
    offset: payload.readUIntLE(4, 6),
    fileLength: payload.readUIntLE(10, 6),
    record: payload.subarray(ORIGIN_BYTES),
  };
}

/** Throws where the body does not come out as it went in. */
export function inflatePage({ compressed, length, ...page }: PageHead): StoredPage {
  // With a byte to spare, zlib fills one buffer and nothing is copied.
  const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
  const body = inflateSync(compressed, { chunkSize, maxOutputLength: chunkSize });
  if (body.length !== length || checksumOf(body) !== page.checksum) {
    throw new Error('its body fails its checksum');
  }
  return { body, ...page };
}

/** Whether a log record with this outcome takes an older copy of its page out of the index. */
export function removesPage(outcome: Outcome): boolean {
  return !['OUTCOME_UNSPECIFIED', 'OUTCOME_FAILED', 'OUTCOME_REDIRECTED'].includes(outcome);
}

const checksumOf = (body: Uint8Array): number => (body.length === 0 ? 0 : crc32(body));
