import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bundleWorker } from './testing/bundle-worker.ts';
import { exitAt, failWithCode, hangAt, hold, whichThread } from './testing/jobs.ts';
import { WorkerPool } from './worker-pool.ts';

let script: string;
let pool: WorkerPool;

beforeAll(async () => {
  script = await bundleWorker(new URL('testing/worker.ts', import.meta.url));
  pool = new WorkerPool(script);
});

afterAll(async () => {
  await pool.close();
  rmSync(dirname(script), { recursive: true });
});

test('uses an idle thread again', async () => {
  const first = await pool.run(whichThread, undefined);
  expect(first).toBeGreaterThan(0);
  expect(await pool.run(whichThread, undefined)).toBe(first);
});

test('a job with its own threads shares none', async () => {
  const apart = { ...whichThread, ownThreads: true };
  const own = await pool.run(apart, undefined);
  expect(await pool.run(whichThread, undefined)).not.toBe(own);
  expect(await pool.run(apart, undefined)).toBe(own);
});

test('replaces a thread that a job has left holding much memory', async () => {
  const first = await pool.run(hold, 1000);
  expect(await pool.run(hold, 200e6)).toBe(first);
  expect(await pool.run(hold, 1000)).not.toBe(first);
});

test('keeps the name and code of an error', async () => {
  await expect(pool.run(failWithCode, 'ENOSPC')).rejects.toMatchObject({
    name: 'RangeError',
    message: 'No room',
    code: 'ENOSPC',
  });
});

test('runs a short job beside a long one, which a signal then ends', async () => {
  const stop = new AbortController();
  const long = pool.run(hangAt, 0, { signal: stop.signal });
  expect(await pool.run(whichThread, undefined)).toBeGreaterThan(0);
  stop.abort(new Error('Enough'));
  await expect(long).rejects.toThrow('Enough');
});

test('with one shared thread, jobs wait their turn, and may give up waiting', async () => {
  const narrow = new WorkerPool(script, { sharedThreads: 1 });
  const [stop, leave] = [new AbortController(), new AbortController()];
  const long = narrow.run(hangAt, 0, { signal: stop.signal });
  const leaving = narrow.run(whichThread, undefined, { signal: leave.signal });
  const waiting = [narrow.run(whichThread, undefined), narrow.run(whichThread, undefined)];
  await narrow.run({ ...whichThread, ownThreads: true }, undefined);
  leave.abort(new Error('Too late'));
  await expect(leaving).rejects.toThrow('Too late');
  stop.abort(new Error('Enough'));
  await expect(long).rejects.toThrow('Enough');
  expect(new Set(await Promise.all(waiting)).size).toBe(1);
  await narrow.close();
});

test('says where a stalled job had come to', async () => {
  await expect(pool.run(hangAt, 2 ** 40, { stallMs: 40 })).rejects.toMatchObject({
    name: 'JobLostError',
    position: 2 ** 40,
  });
});

test('says where a job had come to when its thread died, and goes on', async () => {
  await expect(pool.run(exitAt, 7)).rejects.toMatchObject({ name: 'JobLostError', position: 7 });
  expect(await pool.run(whichThread, undefined)).toBeGreaterThan(0);
});
