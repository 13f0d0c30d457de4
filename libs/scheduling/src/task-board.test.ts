import type { FinishTaskRequest, Role, TaskFailure } from '@cooper/protos';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import type { Kind } from './assignment.ts';
import { DISK_FULL, SILENCE_MS } from './open-task.ts';
import { TaskBoard } from './task-board.ts';

const LARGE = 2 ** 30;
const { signal } = new AbortController();
let board: TaskBoard;

beforeEach(() => {
  jest.useFakeTimers();
  board = new TaskBoard(() => {});
});
afterEach(() => void jest.useRealTimers());

function post(name: string, kind: Kind = 'sort', bytes = 1) {
  const describe = () => ({ sort: { blocks: [name] } });
  return board.run({ kind, bytes, patienceMs: 10_000, describe });
}

async function lease(role: Role = 'ROLE_SORTER', waitMs = 0) {
  const { task, lease: name = '' } = await board.lease(role, waitMs, signal);
  return { task: task?.sort?.blocks?.[0], name };
}

const succeed = (name: string) =>
  board.finish({ lease: name, sorted: { documents: name } } as FinishTaskRequest);
const fail = (name: string, failure: Partial<TaskFailure>) =>
  board.finish({ lease: name, failure } as FinishTaskRequest);

test('a waiting worker gets a task the moment that it is posted', async () => {
  const waiting = lease('ROLE_SORTER', 60_000);
  void post('a');
  expect((await waiting).task).toBe('a');
  expect((await lease()).task).toBeUndefined();
});

test("a silent worker's task is leased again, and the first copy to finish counts", async () => {
  const done = post('a');
  const first = await lease();
  jest.advanceTimersByTime(SILENCE_MS);
  const second = await lease();
  expect(second.task).toBe('a');
  expect(second.name).not.toBe(first.name);
  succeed(first.name);
  succeed(second.name);
  expect((await done).sorted?.documents).toBe(first.name);
  expect(board.renew(second.name)).toBe(false);
});

test('a worker that is alive but slow gets one rival, in time', async () => {
  void post('a');
  const { name } = await lease();
  for (let second = 1; second <= 10; second++) {
    jest.advanceTimersByTime(1000);
    expect(board.renew(name)).toBe(true);
    expect((await lease()).task).toBeUndefined();
  }
  jest.advanceTimersByTime(1000);
  expect((await lease()).task).toBe('a');
  expect((await lease()).task).toBeUndefined();
});

test('a full disk is reported, and the task is tried again after a pause', async () => {
  void post('a');
  fail((await lease()).name, { cause: 'FAILURE_CAUSE_DISK_FULL' });
  expect(board.troubles).toEqual([DISK_FULL]);
  expect((await lease()).task).toBeUndefined();
  jest.advanceTimersByTime(1000);
  succeed((await lease()).name);
  expect(board.troubles).toEqual([]);
});

test('a damaged input ends a task, and names the file', async () => {
  const done = post('a');
  fail((await lease()).name, { cause: 'FAILURE_CAUSE_DAMAGED_FILE', file: 'work/a' });
  await expect(done).rejects.toMatchObject({ file: 'work/a' });
});

test('new pages pass merges, and large merges leave a sorter free', async () => {
  void post('merge 1', 'merge', LARGE);
  void post('merge 2', 'merge', LARGE);
  void post('batch', 'sort', LARGE);
  expect((await lease('ROLE_EXPRESS_SORTER')).task).toBeUndefined();
  expect((await lease('ROLE_INDEXER')).task).toBeUndefined();
  const batch = await lease();
  expect([batch.task, (await lease()).task]).toEqual(['batch', 'merge 1']);
  succeed(batch.name);
  expect((await lease()).task).toBeUndefined();
  void post('page');
  expect((await lease('ROLE_EXPRESS_SORTER')).task).toBe('page');
});
