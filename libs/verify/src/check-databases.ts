import { join } from 'node:path';
import { UserError } from '@cooper/config';
import { Volume } from '@cooper/storage';
import Libsql from 'libsql';
import type { Report } from './report.ts';

/** Has SQLite test the structure of the databases that single services keep. */
export function checkDatabases(data: string, report: Report): void {
  for (const part of ['frontier', 'ads', 'feedback'] as const) {
    const names = new Volume([data]).list(part).filter((name) => name.endsWith('.sqlite'));
    for (const name of names) {
      const fault = findFault(join(data, name));
      if (fault) report.add(part, `${name} is damaged: ${fault}`);
    }
  }
}

function findFault(path: string): string | undefined {
  let database: Libsql.Database | undefined;
  try {
    database = new Libsql(path);
    database.exec('PRAGMA busy_timeout = 5000');
    const [[result]] = database.prepare('PRAGMA integrity_check(1)').raw().all() as string[][];
    return result === 'ok' ? undefined : result.split('\n').at(-1);
  } catch (error) {
    const { code = '', message } = error as Error & { code?: string };
    if (/CORRUPT|NOTADB/.test(code)) return message;
    throw new UserError(`Cannot read ${path}: ${message}`);
  } finally {
    database?.close();
  }
}
