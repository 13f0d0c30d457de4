import type { LogRecord, Order, OrderKind, Outcome, PageRecord } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { listRepository } from '../files.ts';
import { readRecords } from '../read-records.ts';

export const urlOf = (docId: number) => `http://site.test/${docId}/`;

export function pageRecord(docId: number, version: number, body: string | Buffer): PageRecord {
  const headers = [{ name: 'content-type', value: 'text/html' }];
  return { docId, version, url: urlOf(docId), headers, body: Buffer.from(body), imported: false };
}

export function logRecord(docId: number, version: number, outcome: Outcome): LogRecord {
  return { docId, version, url: urlOf(docId), outcome, httpStatus: 0, detail: '', target: '' };
}

export function order(kind: OrderKind, url: string, prefix = false): Order {
  return { kind, url, prefix, version: 0 };
}

/** Every record of pages and the log, with its file. */
export function allRecords(volume: Volume) {
  return listRepository(volume).flatMap(({ name, length }) =>
    [...readRecords(volume, name, 0, length)].map((record) => ({ file: name, ...record })),
  );
}
