import { readFileSync, renameSync, writeFileSync } from 'node:fs';

// Small JSON files in the data folder, by which one command tells another something.

/** Gives up on a full disk, where searches must still be served. */
export function writeNotice(path: string, value: unknown): void {
  try {
    writeFileSync(`${path}.new`, JSON.stringify(value));
    renameSync(`${path}.new`, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
  }
}

/** Undefined where the file is missing or unreadable. */
export function readNotice<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as T;
  } catch {
    return undefined;
  }
}
