/**
 * The repository's files are logs (see log-frame.ts in @cooper/storage), and each entry is one
 * record that can be read with no other. A string is a varint length and UTF-8.
 *
 *   page   byte 1, uint32 docID, float64 version, string URL, byte imported,
 *          varint count of headers, a string name and value for each,
 *          varint length of the body, uint32 CRC-32 of the body, the body as a zlib stream
 *   log    byte 2, uint32 docID, float64 version, string URL,
 *          byte outcome, varint HTTP status, string detail, string target
 *   order  byte 3, float64 version, string URL, byte kind, byte prefix
 *   kept   byte 4, varint offset, varint length, then one of the above
 *
 * Compaction wraps each record that it keeps in `kept`, with the offset that the record had and
 * the length that the file had at first. Readers go by those, so no pointer ever changes.
 */
import { constants, crc32, inflateSync } from 'node:zlib';
import type { LogRecord, Order, OrderKind, Outcome, PageRecord } from '@cooper/protos';
import { ByteReader, ByteWriter, type Format } from '@cooper/storage';

export const REPOSITORY_FORMAT: Format = { magic: 'repository', version: 1 };

const PAGE = 1;
const LOG = 2;
const ORDER = 3;
const KEPT = 4;

const OUTCOMES: Outcome[] = [
  'OUTCOME_UNSPECIFIED',
  'OUTCOME_FAILED',
  'OUTCOME_GONE',
  'OUTCOME_MOVED',
  'OUTCOME_REDIRECTED',
  'OUTCOME_DISALLOWED',
  'OUTCOME_UNREADABLE',
];

const ORDER_KINDS: OrderKind[] = [
  'ORDER_KIND_UNSPECIFIED',
  'ORDER_KIND_ADD_SEED',
  'ORDER_KIND_BAN',
  'ORDER_KIND_LIFT_BAN',
  'ORDER_KIND_MARK_CREDENTIALS',
];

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

const writer = new ByteWriter();

export function encodePage(page: PageRecord, compressed: Uint8Array): Buffer {
  beginVisit(PAGE, page);
  writer.byte(Number(page.imported));
  writer.varint(page.headers.length);
  for (const { name, value } of page.headers) {
    writer.string(name);
    writer.string(value);
  }
  writer.varint(page.body.length);
  writer.uint32(checksumOf(page.body));
  return Buffer.concat([writer.view(), compressed]);
}

export function encodeLog(log: LogRecord): Buffer {
  beginVisit(LOG, log);
  writer.byte(codeOf(OUTCOMES, log.outcome));
  writer.varint(log.httpStatus);
  writer.string(log.detail);
  writer.string(log.target);
  return Buffer.concat([writer.view()]);
}

export function encodeOrder(order: Order): Buffer {
  begin(ORDER);
  writer.float64(order.version);
  writer.string(order.url);
  writer.byte(codeOf(ORDER_KINDS, order.kind));
  writer.byte(Number(order.prefix));
  return Buffer.concat([writer.view()]);
}

export function encodeKept(origin: Origin, record: Uint8Array): Buffer {
  begin(KEPT);
  writer.varint(origin.offset);
  writer.varint(origin.fileLength);
  return Buffer.concat([writer.view(), record]);
}

/** Undefined for a record that compaction has not moved. */
export function decodeKept(payload: Buffer): (Origin & { record: Buffer }) | undefined {
  if (payload[0] !== KEPT) return undefined;
  const reader = new ByteReader(payload);
  reader.byte();
  const origin = { offset: reader.varint(), fileLength: reader.varint() };
  return { ...origin, record: payload.subarray(reader.position) };
}

export function decodeRecord(record: Buffer): RecordContent<PageHead> {
  const reader = new ByteReader(record);
  const kind = reader.byte();
  if (kind === ORDER) {
    const [version, url] = [reader.float64(), reader.string()];
    return { order: { version, url, kind: ORDER_KINDS[reader.byte()], prefix: reader.byte() > 0 } };
  }
  const [docId, version, url] = [reader.uint32(), reader.float64(), reader.string()];
  if (kind === LOG) {
    const [outcome, httpStatus] = [OUTCOMES[reader.byte()], reader.varint()];
    const [detail, target] = [reader.string(), reader.string()];
    return { log: { docId, version, url, outcome, httpStatus, detail, target } };
  }
  const imported = reader.byte() > 0;
  const headers = Array.from({ length: reader.varint() }, () => ({
    name: reader.string(),
    value: reader.string(),
  }));
  const [length, checksum] = [reader.varint(), reader.uint32()];
  const compressed = record.subarray(reader.position);
  return { page: { docId, version, url, imported, headers, length, checksum, compressed } };
}

/** Throws where the body does not come out as it went in. */
export function inflatePage({ compressed, length, ...page }: PageHead): StoredPage {
  // With a byte to spare, zlib fills one buffer and nothing is copied.
  const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
  const body = inflateSync(compressed, { chunkSize, maxOutputLength: chunkSize });
  if (body.length !== length || checksumOf(body) !== page.checksum) {
    throw new Error('its body fails its checksum');
  }
  return { ...page, body };
}

/** Whether a log record with this outcome takes an older copy of its page out of the index. */
export function removesPage(outcome: Outcome): boolean {
  return !['OUTCOME_UNSPECIFIED', 'OUTCOME_FAILED', 'OUTCOME_REDIRECTED'].includes(outcome);
}

const checksumOf = (body: Uint8Array): number => (body.length === 0 ? 0 : crc32(body));

function begin(kind: number): void {
  writer.clear();
  writer.byte(kind);
}

function beginVisit(kind: number, { docId, version, url }: PageRecord | LogRecord): void {
  begin(kind);
  writer.uint32(docId);
  writer.float64(version);
  writer.string(url);
}

function codeOf<T extends string>(table: T[], value: T): number {
  const code = table.indexOf(value);
  if (code < 0) throw new RangeError(`The repository has no code for ${value}`);
  return code;
}
