import type { Database } from '@cooper/sqlite';

/** Reads one of the single JSON values that the frontier keeps. */
export function readNote<T>(database: Database, name: string): T | undefined {
  const row = database.get<{ value: string }>('SELECT value FROM notes WHERE name = ?', name);
  return row && (JSON.parse(row.value) as T);
}

export function writeNote(database: Database, name: string, value: unknown): void {
  database.run('REPLACE INTO notes VALUES (?, ?)', name, JSON.stringify(value));
}
