import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '@cooper/config';
import Libsql from 'libsql';

export interface Schema {
  version: number;
  /** Statements that make the tables of a new file. */
  tables: string;
  /** True makes every commit wait for the disk. */
  durable: boolean;
}

/** libsql ends the process on a boolean, so flags are bound as 0 and 1. */
type Value = string | number;

/** A versioned SQLite file, with its statements prepared once. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();

  /** Makes the file where it is missing. Throws a `UserError` for one that is damaged or newer. */
  constructor(path: string, schema: Schema) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.#connection = new Libsql(path);
      this.#prepareFile(schema);
    } catch (cause) {
      throw new UserError(`Cannot open ${path}: ${(cause as Error).message}`);
    }
  }

  #prepareFile({ version, tables, durable }: Schema): void {
    this.#connection.exec('PRAGMA busy_timeout = 5000');
    const found = this.get<{ user_version: number }>('PRAGMA user_version')!.user_version;
    if (found > version) throw new Error('it was written by a newer version of Cooper');
    this.#connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON;
      PRAGMA synchronous = ${durable ? 'FULL' : 'NORMAL'}`);
    if (found === 0) {
      this.transaction(() => this.#connection.exec(`${tables}; PRAGMA user_version = ${version}`));
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    // libsql's own `get` adds a field of its own to the row.
    return this.all<Row>(sql, ...values)[0];
  }

  run(sql: string, ...values: Value[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#statement(sql).run(values);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Commits what `work` did, or rolls it back and throws what `work` threw. */
  transaction<Result>(work: () => Result): Result {
    return this.#connection.transaction(work).immediate();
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
    let statement = this.#statements.get(sql);
    if (!statement)
      this.#statements.set(sql, (statement = this.#connection.prepare<[Value[]]>(sql)));
    return statement;
  }
}
