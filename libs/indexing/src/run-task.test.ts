import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DocumentIndex } from '@cooper/barrels';
import { temporaryVolume } from '@cooper/barrels/testing';
import { configSchema } from '@cooper/config';
import { readAnchors } from '@cooper/links';
import type { MapOutput, Task, TaskInput } from '@cooper/protos';
import { type Batch, RepositoryWriter } from '@cooper/repository';
import { logRecord, pageRecord, urlOf } from '@cooper/repository/testing';
import { useWorkers, type WorkerPool } from '@cooper/workers';
import { bundleWorker } from '@cooper/workers/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runTask } from './run-task.ts';

const volume = temporaryVolume();
const defaults = configSchema.parse({}).index;
let script: string;
let pool: WorkerPool;
let leases = 0;

beforeAll(async () => {
  script = await bundleWorker(new URL('testing/hazardous-worker.ts', import.meta.url));
  pool = useWorkers(script);
});
afterAll(async () => {
  await pool.close();
  rmSync(dirname(script), { recursive: true });
});

function run(task: TaskInput, settings = {}) {
  const input = {
    task: task as Task,
    lease: `lease${leases++}`,
    directories: volume.directories,
    settings: { ...defaults, ...settings },
  };
  return runTask(input, new AbortController().signal);
}

/** Stores records in a file of their own, and gives the split that covers it. */
async function splitOf(batch: Batch) {
  const writer = new RepositoryWriter(volume);
  await writer.store(batch);
  await writer.close();
  const { name, length } = writer.files.at(-1)!;
  return { file: name, from: 0, to: length };
}

const pagesOf = (...bodies: string[]) => bodies.map((body, at) => pageRecord(at + 1, 7, body));

function summarise(outcome: { mapped?: unknown }) {
  const { blocks, tombstones } = outcome.mapped as MapOutput;
  const indexed = blocks.flatMap(({ file }) => [...DocumentIndex.open(volume, file).docIds]);
  return { indexed: indexed.sort((a, b) => a - b), buried: tombstones.map(({ docId }) => docId) };
}

test('noindex, an immediate refresh and an unreadable page become tombstones', async () => {
  const pages = pagesOf(
    'plain',
    '<meta name=robots content=noindex>hidden',
    '<meta http-equiv=refresh content="0;url=/1/">',
    '%PDF-1.7 and no more',
  );
  pages[3].headers = [{ name: 'content-type', value: 'application/pdf' }];
  const outcome = await run({ split: await splitOf({ pages }) });
  expect(summarise(outcome)).toEqual({ indexed: [1], buried: [2, 3, 4] });
  expect(outcome.mapped?.tombstones?.[0]).toEqual({ docId: 2, version: 7 });
});

test('of the outcomes in the log, only evidence about a page removes it', async () => {
  const outcomes = ['FAILED', 'GONE', 'MOVED', 'REDIRECTED', 'DISALLOWED'] as const;
  const log = outcomes.map((outcome, at) => logRecord(at + 1, 7, `OUTCOME_${outcome}`));
  expect(summarise(await run({ split: await splitOf({ log }) })).buried).toEqual([2, 3, 5]);
});

test('a page that stalls or kills its thread is set aside, and the rest go on', async () => {
  const split = await splitOf({ pages: pagesOf('one', 'hang', 'three', 'die', 'five') });
  const outcome = await run({ split }, { pageTimeoutSeconds: 1 });
  expect(summarise(outcome)).toEqual({ indexed: [1, 3, 5], buried: [2, 4] });
  const reasons = ['it made no progress for 1 s', 'its thread exited with code 1'];
  expect(outcome.mapped?.warnings).toEqual([
    `${urlOf(2)} was set aside: ${reasons[0]}.`,
    `${urlOf(4)} was set aside: ${reasons[1]}.`,
  ]);
  const { block } = readAnchors(volume, outcome.mapped!.anchors!);
  expect(block.pages.map(({ remark }) => remark).join()).toContain(reasons[0]);
});

test('a split over the memory budget makes several blocks', async () => {
  const split = await splitOf({ pages: pagesOf('one', 'two', 'three') });
  const outcome = await run({ split }, { memoryMb: 0 });
  expect(outcome.mapped?.blocks).toHaveLength(3);
  expect(summarise(outcome).indexed).toEqual([1, 2, 3]);
});

test('a second pass reads only the pages of lifted exclusions that no other covers', async () => {
  const split = await splitOf({ pages: pagesOf('one', 'two', 'three') });
  const only = { bans: [{ url: urlOf(1), prefix: false }], patterns: ['/3/'] };
  expect(summarise(await run({ split: { ...split, only } })).indexed).toEqual([1, 3]);
  const except = { bans: [], patterns: ['/1/'] };
  expect(summarise(await run({ split: { ...split, only, except } })).indexed).toEqual([3]);
});

test('a missing input is reported by its name on the volume', async () => {
  const sort = { blocks: ['work/lost.forward'], segments: [], documents: true };
  expect((await run({ sort })).failure).toMatchObject({
    cause: 'FAILURE_CAUSE_DAMAGED_FILE',
    file: 'work/lost.forward',
  });
});
