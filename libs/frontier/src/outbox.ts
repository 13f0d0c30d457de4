import type { LogRecord, LogRecordInput, PageRecordInput } from '@cooper/protos';
import type { Database } from '@cooper/sqlite';
import type { UrlRow } from './url-row.ts';

const BATCH_RECORDS = 2000;
const BATCH_BYTES = 8 * 2 ** 20;

export interface Shipment {
  pages: PageRecordInput[];
  log: LogRecordInput[];
  /** To be given back once they are durable. */
  receipt: number;
}

/** The log record of a row's last visit. The outbox fills in the docID. */
export function logRecordOf(
  row: UrlRow,
  outcome: LogRecord['outcome'],
  version: number,
): LogRecord {
  const { url, httpStatus, detail } = row;
  const redirect = outcome === 'OUTCOME_MOVED' || outcome === 'OUTCOME_REDIRECTED';
  const told = redirect ? { detail: '', target: detail } : { detail, target: '' };
  return { docId: 0, version, url, outcome, httpStatus, ...told };
}

/** Records that the frontier has decided on, kept until the storeserver has them. */
export class Outbox {
  /** False while it is known to be empty. */
  mayHold = true;

  constructor(readonly database: Database) {}

  get size(): number {
    return this.database.number('SELECT count(*) FROM outbox');
  }

  /** A record with a body is a page. */
  add(record: LogRecordInput | PageRecordInput, body: Uint8Array | null = null): void {
    this.mayHold = true;
    const sql = 'INSERT INTO outbox (record, body) VALUES (?, ?)';
    this.database.run(sql, JSON.stringify(record), body);
  }

  /** The oldest records, with the docIDs that their URLs have now. Undefined for none. */
  peek(): Shipment | undefined {
    if (!this.mayHold) return undefined;
    const shipment: Shipment = { pages: [], log: [], receipt: 0 };
    const sql = `
      SELECT outbox.*, docId FROM outbox JOIN urls ON url = record ->> 'url' AND sitemapOf = ''
      WHERE outbox.id > ? ORDER BY outbox.id LIMIT 1`;
    type Row = { id: number; docId: number; record: string; body: Buffer | null };
    for (let count = 0, bytes = 0; count < BATCH_RECORDS && bytes < BATCH_BYTES; count++) {
      const row = this.database.get<Row>(sql, shipment.receipt);
      this.mayHold = count > 0 || row !== undefined;
      if (row === undefined || row.docId <= 0) break;
      const record = { ...(JSON.parse(row.record) as object), docId: row.docId };
      if (row.body === null) shipment.log.push(record);
      else shipment.pages.push({ ...record, body: row.body });
      bytes += row.body?.length ?? 0;
      shipment.receipt = row.id;
    }
    return shipment.receipt === 0 ? undefined : shipment;
  }

  acknowledge(receipt: number): void {
    this.database.run('DELETE FROM outbox WHERE id <= ?', receipt);
  }
}
