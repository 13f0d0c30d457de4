import { UserError } from '@cooper/config';
import Sqlite from 'libsql';
import { SCHEMA, SCHEMA_VERSION } from './schema.ts';

type Value = string | number | Uint8Array | null;

/** The frontier's SQLite file. Statements are prepared once, by their text. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** Throws a `UserError` for a newer format, and SQLite's error for a file that it cannot use. */
  constructor(path: string) {
    this.#sqlite = new Sqlite(path);
    const version = this.number('PRAGMA user_version');
    if (version > SCHEMA_VERSION) {
      throw new UserError(`${path} was written by a newer Cooper (format ${version})`);
    }
    // A power cut may undo the last commits, which only makes some pages be fetched again.
    this.#sqlite.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA wal_autocheckpoint = 8000;
      PRAGMA journal_size_limit = ${64 * 2 ** 20};
      PRAGMA cache_size = -65536;
    `);
    if (version === 0) this.transaction(() => this.#sqlite.exec(SCHEMA));
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).run(values).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: Value[]): number {
    return Number(this.#prepare(sql).run(values).lastInsertRowid);
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepare(sql).get(values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(values) as Row[];
  }

  /** The first column of the first row. Zero for none. */
  number(sql: string, ...values: Value[]): number {
    return Object.values(this.get<Record<string, number>>(sql, ...values) ?? {})[0] ?? 0;
  }

  note<T>(name: string): T | undefined {
    const row = this.get<{ value: string }>('SELECT value FROM notes WHERE name = ?', name);
    return row && (JSON.parse(row.value) as T);
  }

  setNote(name: string, value: unknown): void {
    this.run('REPLACE INTO notes VALUES (?, ?)', name, JSON.stringify(value));
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      // SQLite has rolled back by itself where the disk is full.
      if (this.#sqlite.inTransaction) this.#sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    try {
      // The connection outlives `close` until its statements are collected, so do its tidying now.
      this.#sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // With no room to do so, the next start reads the write-ahead log.
    }
    this.#statements.clear();
    this.#sqlite.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (statement === undefined) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    return statement;
  }
}
