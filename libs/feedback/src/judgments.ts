import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type {
  JudgeRequest,
  Judgment,
  ListJudgmentsRequest,
  ListJudgmentsResponse,
} from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import { Database, type Schema } from '@cooper/sqlite';
import { normaliseUrl } from '@cooper/urls';
import { tidyQuery } from './tidy-query.ts';

const MAX_QUERY_LENGTH = 2048;
const MAX_PAGE = 1000;

const schema: Schema = {
  version: 1,
  durable: true,
  tables: `
    CREATE TABLE judgments (
      query TEXT NOT NULL,
      url TEXT NOT NULL,
      verdict TEXT NOT NULL CHECK (verdict IN ('VERDICT_GOOD', 'VERDICT_BAD')),
      timeMs INTEGER NOT NULL,
      PRIMARY KEY (query, url)
    ) STRICT, WITHOUT ROWID`,
};

const pathIn = (data: string): string => join(data, 'feedback', 'judgments.sqlite');

/** Trusted users' verdicts on results. Primary data: nothing can remake them. */
export class Judgments {
  readonly #data: string;
  #opened: Database | undefined;

  constructor(data: string) {
    this.#data = data;
  }

  /** Opened at first use, so that a full disk or a damaged file stops no search. */
  get #database(): Database {
    return (this.#opened ??= new Database(pathIn(this.#data), schema));
  }

  /** Durable on return. Throws INVALID_ARGUMENT for a bad query or URL. */
  judge(request: JudgeRequest): void {
    const query = tidyQuery(request.query);
    const url = normaliseUrl(request.url);
    if (query === '' || query.length > MAX_QUERY_LENGTH) {
      throw new RpcError(
        status.INVALID_ARGUMENT,
        `A judged query has 1 to ${MAX_QUERY_LENGTH} characters.`,
      );
    }
    if (!url) throw new RpcError(status.INVALID_ARGUMENT, 'A judged URL must be http or https.');

    if (request.verdict === 'VERDICT_UNSPECIFIED') {
      this.#database.run('DELETE FROM judgments WHERE query = ? AND url = ?', query, url);
    } else {
      const row = [query, url, request.verdict, Date.now()];
      this.#database.run('REPLACE INTO judgments VALUES (?, ?, ?, ?)', ...row);
    }
  }

  list({ query, offset, limit }: ListJudgmentsRequest): ListJudgmentsResponse {
    const [from, ...values] =
      query === '' ? ['judgments'] : ['judgments WHERE query = ?', tidyQuery(query)];
    const page = [Math.min(limit || MAX_PAGE, MAX_PAGE), offset];
    return {
      judgments: this.#database.all<Judgment>(
        `SELECT * FROM ${from} ORDER BY query, url LIMIT ? OFFSET ?`,
        ...values,
        ...page,
      ),
      ...this.#database.get<{ total: number }>(`SELECT count(*) AS total FROM ${from}`, ...values)!,
    };
  }

  close(): void {
    this.#opened?.close();
  }
}

/** Every judgment in a data folder, by query, whether or not Cooper is running on it. */
export function readJudgments(data: string): Judgment[] {
  if (!existsSync(pathIn(data))) return [];
  const database = new Database(pathIn(data), schema);
  try {
    return database.all<Judgment>('SELECT * FROM judgments ORDER BY query, url');
  } finally {
    database.close();
  }
}
