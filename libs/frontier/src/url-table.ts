import type { Database } from '@cooper/sqlite';
import { LEASABLE } from './schema.ts';
import { isDue, isRedirect, type UrlRow } from './url-row.ts';

const GIVEN = [
  ...['url', 'sitemapOf', 'host', 'docId', 'source', 'referrer', 'depth', 'seed', 'hops'],
  ...['family', 'priority', 'state', 'outcome', 'detail', 'modified', 'served'],
] as const;
/** The columns that a visit changes. */
const VISITED = [
  ...['state', 'outcome', 'detail', 'served', 'due', 'httpStatus', 'attempts', 'visited'],
  ...['interval', 'etag', 'lastModified', 'checksum', 'likeness', 'refetch'],
] as const;
/** The columns that change when a URL is named again. */
const SIGHTED = ['docId', 'source', 'depth', 'seed', 'family', 'priority', 'modified'] as const;

export type NewUrl = Pick<UrlRow, (typeof GIVEN)[number]>;

const INSERT = `INSERT INTO urls (${GIVEN.join()}) VALUES (${GIVEN.map(() => '?').join()})`;
const update = (columns: readonly string[]): string =>
  `UPDATE urls SET ${columns.map((column) => `${column} = ?`).join()} WHERE id = ?`;
const SAVE_VISIT = update(VISITED);
const SAVE_SIGHTING = update(SIGHTED);
const head = (order: string): string => `
  SELECT * FROM urls INDEXED BY queue
  WHERE host = ? AND ${LEASABLE} AND id NOT IN (SELECT value FROM json_each(?))
  ORDER BY priority ${order}, id ${order} LIMIT ?`;
const [FIRST, LAST] = [head('ASC'), head('DESC')];

/** The bounds, for `BETWEEN`, of the URLs that start with a prefix. Normalised URLs are ASCII. */
export const rangeOf = (prefix: string): [string, string] => [prefix, `${prefix}\x7f`];

export class UrlTable {
  constructor(readonly database: Database) {}

  byId(id: number): UrlRow {
    return this.database.get<UrlRow>('SELECT * FROM urls WHERE id = ?', id)!;
  }

  byDocId(docId: number): UrlRow | undefined {
    if (docId === 0) return undefined;
    return this.database.get<UrlRow>('SELECT * FROM urls WHERE docId = ?', docId);
  }

  find(url: string, sitemapOf = ''): UrlRow | undefined {
    const sql = 'SELECT * FROM urls WHERE url = ? AND sitemapOf = ?';
    return this.database.get<UrlRow>(sql, url, sitemapOf);
  }

  /** The row at which a page's redirects end, or the last within `most` of them. */
  followRedirects(url: string, most: number): UrlRow | undefined {
    let row = this.find(url);
    while (row && isRedirect(row) && !isDue(row) && most-- > 0) row = this.find(row.detail);
    return row;
  }

  /** The first rows of a host's queue that are not leased, or the very last. */
  next(host: number, leased: readonly number[], count: number, last = false): UrlRow[] {
    return this.database.all<UrlRow>(last ? LAST : FIRST, host, JSON.stringify(leased), count);
  }

  /** Every row under a prefix, read a little at a time, so that the caller may change them. */
  *under(prefix: string): Generator<UrlRow> {
    const sql = `
      SELECT * FROM urls WHERE (url, sitemapOf) > (?, ?) AND url <= ?
      ORDER BY url, sitemapOf LIMIT 1000`;
    const [, end] = rangeOf(prefix);
    const exact = this.find(prefix);
    if (exact !== undefined) yield exact;
    let rows = this.database.all<UrlRow>(sql, prefix, '', end);
    while (rows.length > 0) {
      yield* rows;
      const { url, sitemapOf } = rows[rows.length - 1];
      rows = this.database.all<UrlRow>(sql, url, sitemapOf, end);
    }
  }

  insert(row: NewUrl): void {
    this.database.run(INSERT, ...GIVEN.map((column) => row[column]));
  }

  saveVisit(row: UrlRow): void {
    this.database.run(SAVE_VISIT, ...VISITED.map((column) => row[column]), row.id);
  }

  saveSighting(row: UrlRow): void {
    this.database.run(SAVE_SIGHTING, ...SIGHTED.map((column) => row[column]), row.id);
  }
}
