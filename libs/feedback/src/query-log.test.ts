import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '@cooper/storage/testing';
import { QueryLog } from './query-log.ts';

const newFolder = scratchFolders(afterAll);
const DAY_MS = 86_400_000;

test('counts queries over their spellings, and keeps the counts through a restart', () => {
  const data = newFolder();
  const log = new QueryLog(data, 30);
  for (const query of ['Red  fox', 'red fox', 'A OR 42', ' ']) log.record(query, true);
  log.flush();
  log.record('RED FOX', false);
  log.close();
  expect(new QueryLog(data, 30).list(0)).toEqual({
    top: [
      { query: 'red fox', searches: 3 },
      { query: 'a OR 42', searches: 1 },
    ],
    unanswered: [{ query: 'red fox', searches: 1 }],
    days: 30,
  });
});

test('an expired query is erased from the disk', () => {
  const data = newFolder();
  const folder = join(data, 'feedback');
  const isOnDisk = () =>
    readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes('embarrassing'));
  const log = new QueryLog(data, 2);
  log.record('embarrassing', true);
  log.flush(100 * DAY_MS);
  expect(log.list(0, 101 * DAY_MS).top).toHaveLength(1);
  expect(isOnDisk()).toBe(true);
  expect(log.list(0, 102 * DAY_MS).top).toEqual([]);
  expect(isOnDisk()).toBe(false);
});

test('keeps nothing when the time is zero days', () => {
  const log = new QueryLog(newFolder(), 0);
  log.record('fox', true);
  expect(log.list(0).top).toEqual([]);
});

test('a day that is full goes on counting the queries that it has', () => {
  const log = new QueryLog(newFolder(), 1);
  for (let n = 1; n <= 10_000; n++) {
    log.record(`query ${n}`, true);
    if (n % 2000 === 0) log.flush(0);
  }
  for (const query of ['late', 'late', 'late', 'query 7']) log.record(query, true);
  expect(log.list(1, 0).top).toEqual([{ query: 'query 7', searches: 2 }]);
});

test('a long query is cut between characters', () => {
  const log = new QueryLog(newFolder(), 1);
  log.record(`a${'🙂'.repeat(200)}`, true);
  expect(log.list(0).top[0].query).toBe(`a${'🙂'.repeat(99)}`);
});
