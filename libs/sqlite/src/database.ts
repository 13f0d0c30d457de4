import fs from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '@cooper/config';
import { makeFolder } from '@cooper/storage';
import Libsql from 'libsql';

export interface Schema {
  version: number;
  /** Statements that make the tables of a new file. */
  tables: string;
  /** True makes every commit wait for the disk. */
  durable: boolean;
  /** Statements that tune the connection. */
  pragmas?: string;
}

/** libsql ends the process on a boolean, so flags are bound as 0 and 1. */
type Value = string | number | Uint8Array | null;

/** A versioned SQLite file, with its statements prepared once. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();
  /** A transaction begins with its first statement, so that one with none costs nothing. */
  #mustBegin = false;

  /** Makes the file where it is missing. Throws a `UserError` for one that is damaged or newer. */
  constructor(path: string, schema: Schema) {
    try {
      makeFolder(fs, dirname(path));
      this.#connection = new Libsql(path);
      this.#prepareFile(schema);
    } catch (cause) {
      throw new UserError(`Cannot open ${path}: ${(cause as Error).message}`, { cause });
    }
  }

  #prepareFile({ version, tables, durable, pragmas = '' }: Schema): void {
    this.#connection.exec('PRAGMA busy_timeout = 5000');
    const found = this.get<{ user_version: number }>('PRAGMA user_version')!.user_version;
    if (found > version) throw new Error('it was written by a newer version of Cooper');
    this.#connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON;
      PRAGMA synchronous = ${durable ? 'FULL' : 'NORMAL'};
      ${pragmas}`);
    if (found === 0) {
      this.#connection.exec(`BEGIN IMMEDIATE; ${tables}; PRAGMA user_version = ${version}; COMMIT`);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    const row = this.#statement(sql).get(values) as (Row & { _metadata?: unknown }) | undefined;
    // libsql adds this field of its own.
    delete row?._metadata;
    return row;
  }

  /** The first column of the first row. Zero for none. */
  number(sql: string, ...values: Value[]): number {
    return Object.values(this.get<Record<string, number>>(sql, ...values) ?? {})[0] ?? 0;
  }

  run(sql: string, ...values: Value[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#statement(sql).run(values);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Commits what `work` did, or rolls it back and throws what `work` threw. */
  transaction<Result>(work: () => Result): Result {
    this.#mustBegin = true;
    try {
      const result = work();
      if (!this.#mustBegin) this.run('COMMIT');
      return result;
    } catch (error) {
      // SQLite has rolled back by itself where the disk is full.
      if (this.#connection.inTransaction) this.#connection.exec('ROLLBACK');
      throw error;
    } finally {
      this.#mustBegin = false;
    }
  }

  /** Moves everything into the main file, so that deleted rows leave the write-ahead log too. */
  checkpoint(): void {
    this.#connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #statement(sql: string): Libsql.Statement<[Value[]]> {
    if (this.#mustBegin) {
      this.#mustBegin = false;
      this.run('BEGIN IMMEDIATE');
    }
    let statement = this.#statements.get(sql);
    if (!statement)
      this.#statements.set(sql, (statement = this.#connection.prepare<[Value[]]>(sql)));
    return statement;
  }
}
