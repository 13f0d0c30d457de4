import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { acquireFence, FenceError } from './fence.ts';
import { LimitedDisk, scratchFolders } from './testing/index.ts';
import { Volume } from './volume.ts';

const folder = scratchFolders(afterAll);
const ignore = () => {};
const PATIENT_MS = 600_000;

/** Leaves the claim of a holder that died, changed in the given fields. */
async function leaveClaim(volume: Volume, changes: object) {
  const fence = await acquireFence(volume, 'master', ignore);
  const claim = JSON.parse(volume.readFile('fences/master.1').toString());
  fence.release();
  volume.writeFile('fences/master.1', Buffer.from(JSON.stringify({ ...claim, ...changes })));
}

test('a second holder is refused until the first lets go', async () => {
  const volume = new Volume([folder()]);
  const first = await acquireFence(volume, 'master', ignore);
  (await acquireFence(volume, 'url-server', ignore)).release();
  await expect(acquireFence(volume, 'master', ignore, PATIENT_MS)).rejects.toThrow(
    `is locked by another master (process ${process.pid}`,
  );
  first.check();
  first.release();
  (await acquireFence(volume, 'master', ignore, PATIENT_MS)).release();
  expect(volume.list('fences')).toEqual([]);
});

test('a dead process on this machine is replaced without waiting', async () => {
  const volume = new Volume([folder()]);
  await leaveClaim(volume, { pid: spawnSync(process.execPath, ['--version']).pid });
  const fence = await acquireFence(volume, 'master', ignore, PATIENT_MS);
  expect(volume.list('fences')).toEqual(['fences/master.2']);
  fence.release();
});

test('one of several contenders replaces a silent holder elsewhere', async () => {
  const volume = new Volume([folder()]);
  await leaveClaim(volume, { host: 'elsewhere' });
  const results = await Promise.allSettled(
    [1, 2, 3].map(() => acquireFence(volume, 'master', ignore, 1500)),
  );
  const winners = results.filter((result) => result.status === 'fulfilled');
  expect(winners).toHaveLength(1);
  winners[0].value.release();
});

test('a holder that was taken for dead finds out, and leaves its successor alone', async () => {
  const volume = new Volume([folder()]);
  let report: (error: Error) => void = ignore;
  const lost = new Promise((resolve) => (report = resolve));
  const first = await acquireFence(volume, 'master', report);
  const second = await acquireFence(volume, 'master', ignore, 0);
  expect(first.check).toThrow('Another master has taken over');
  expect(await lost).toBeInstanceOf(FenceError);
  first.release();
  second.check();
  second.release();
});

test('a holder whose folder is deleted blames no successor', async () => {
  const volume = new Volume([folder()]);
  const fence = await acquireFence(volume, 'master', ignore);
  rmSync(volume.directories[0], { recursive: true });
  expect(fence.check).toThrow('was deleted, moved or unmounted');
  fence.release();
});

test('it can be taken on a full disk', async () => {
  const limited = new LimitedDisk();
  limited.room = 0;
  const fence = await acquireFence(
    new Volume([folder()], { disk: limited.disk }),
    'master',
    ignore,
  );
  expect(fence.check).not.toThrow();
  fence.release();
});
