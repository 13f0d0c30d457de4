import { join } from 'node:path';
import type { ListQueriesResponse, QueryCount } from '@cooper/protos';
import { Database, type Schema } from '@cooper/sqlite';
import { tidyQuery } from './tidy-query.ts';

/** They are operators only in capitals. */
const OPERATORS = new Set(['AND', 'OR', 'NOT']);
const DAY_MS = 86_400_000;
const MAX_QUERY_LENGTH = 200;
/** Distinct queries kept between two flushes, and for one day. Further ones go uncounted. */
const MAX_PENDING = 2000;
const MAX_PER_DAY = 10_000;

/** No address, token or time of day is kept, so a row cannot be traced to a person. */
const schema: Schema = {
  version: 1,
  durable: false,
  tables: `
    CREATE TABLE queries (
      day INTEGER NOT NULL, -- since the Unix epoch
      query TEXT NOT NULL,
      searches INTEGER NOT NULL,
      unanswered INTEGER NOT NULL,
      PRIMARY KEY (day, query)
    ) STRICT, WITHOUT ROWID`,
};

const ADD = `
  INSERT INTO queries SELECT ?1, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?2)
  WHERE ?3 OR EXISTS (SELECT 1 FROM queries WHERE day = ?1 AND query = value ->> 0)
  ON CONFLICT DO UPDATE SET
    searches = searches + excluded.searches, unanswered = unanswered + excluded.unanswered`;

/** Daily counts of queries. They gather in memory, so that a search never needs the disk. */
export class QueryLog {
  readonly #path: string;
  #opened: Database | undefined;
  readonly #days: number;
  #pending = new Map<string, { searches: number; unanswered: number }>();

  /** Keeps `days` days, today included. */
  constructor(data: string, days: number) {
    this.#path = join(data, 'feedback', 'queries.sqlite');
    this.#days = days;
  }

  get #database(): Database {
    return (this.#opened ??= new Database(this.#path, schema));
  }

  record(query: string, answered: boolean): void {
    if (this.#days === 0) return;
    let counts = this.#pending.get(query);
    if (!counts) {
      if (this.#pending.size >= MAX_PENDING) return;
      this.#pending.set(query, (counts = { searches: 0, unanswered: 0 }));
    }
    counts.searches++;
    if (!answered) counts.unanswered++;
  }

  /** Writes what has gathered, and erases the days that have expired. */
  flush(now = Date.now()): void {
    const today = Math.floor(now / DAY_MS);
    const rows = [...this.#pending]
      .map(([query, { searches, unanswered }]) => [keyOf(query), searches, unanswered])
      .filter(([query]) => query !== '');
    this.#pending = new Map();
    if (rows.length > 0) {
      const { count } = this.#database.get<{ count: number }>(
        'SELECT count(*) AS count FROM queries WHERE day = ?',
        today,
      )!;
      this.#database.run(ADD, today, JSON.stringify(rows), Number(count < MAX_PER_DAY));
    }
    const expired = this.#database.run('DELETE FROM queries WHERE day <= ?', today - this.#days);
    if (expired.changes > 0) this.#database.checkpoint();
  }

  list(limit: number, now = Date.now()): ListQueriesResponse {
    this.flush(now);
    const commonest = (column: 'searches' | 'unanswered'): QueryCount[] =>
      this.#database.all<QueryCount>(
        `SELECT query, sum(${column}) AS searches FROM queries WHERE ${column} > 0
         GROUP BY query ORDER BY 2 DESC, query LIMIT ?`,
        Math.min(limit || 20, 1000),
      );
    return { top: commonest('searches'), unanswered: commonest('unanswered'), days: this.#days };
  }

  close(): void {
    if (this.#pending.size > 0) this.flush();
    this.#opened?.close();
  }
}

/** Cutting may split a surrogate pair, whose first half is dropped. */
function keyOf(query: string): string {
  return tidyQuery(query)
    .replace(/\S+/g, (word) => (OPERATORS.has(word) ? word : word.toLowerCase()))
    .slice(0, MAX_QUERY_LENGTH)
    .replace(/\p{Cs}/gu, '');
}
