import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from './database.ts';

const folder = mkdtempSync(join(tmpdir(), 'cooper-sqlite-'));
afterAll(() => rmSync(folder, { recursive: true }));

const schema = { version: 1, durable: true, tables: 'CREATE TABLE t (n INTEGER UNIQUE) STRICT' };

test('a transaction that throws leaves nothing, and one that returns is there after reopening', () => {
  const path = join(folder, 'new/file.sqlite');
  const database = new Database(path, schema);
  const insert = (...values: number[]) =>
    database.transaction(() => values.map((n) => database.run('INSERT INTO t VALUES (?)', n)));
  insert(1, 10 ** 15);
  expect(() => insert(2, 1)).toThrow(/UNIQUE/);
  database.close();
  expect(new Database(path, schema).all('SELECT n FROM t')).toEqual([{ n: 1 }, { n: 10 ** 15 }]);
});

test('a newer file is refused in one line', () => {
  const path = join(folder, 'newer.sqlite');
  new Database(path, { ...schema, version: 2 }).close();
  expect(() => new Database(path, schema)).toThrow(
    `Cannot open ${path}: it was written by a newer version of Cooper`,
  );
});

test('a file that is not a database is refused untouched', () => {
  const path = join(folder, 'damaged.sqlite');
  writeFileSync(path, 'junk'.repeat(500));
  expect(() => new Database(path, schema)).toThrow(`Cannot open ${path}: file is not a database`);
  expect(readFileSync(path, 'utf8')).toBe('junk'.repeat(500));
});
