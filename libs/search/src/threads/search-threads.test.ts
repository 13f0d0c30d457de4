import { availableParallelism } from 'node:os';
import { type ConfigInput, configSchema } from '@cooper/config';
import type { IndexPool } from '../index-pool.ts';
import { SearchThreads } from './search-threads.ts';

/** Replies with the request's byte, fails where there is none, and crashes on zero. */
const SCRIPT = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ request: { byte } }) => {
    if (byte === 0) throw new Error('Crashed');
    parentPort.postMessage(byte ? { response: Uint8Array.of(byte), credentialsUsed: byte > 1 } : 'failed');
  });
  parentPort.postMessage('ready');`;

const all: SearchThreads[] = [];
afterAll(() => Promise.all(all.map((threads) => threads.pause(Infinity))));

async function crowded(search: ConfigInput['search']) {
  const pool = { current: { share: { generation: 1 } }, credentialsUsed: false } as IndexPool;
  const crashes: string[] = [];
  const threads = new SearchThreads(pool, {
    script: new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`),
    config: configSchema.parse({ search }),
    onCrash: ({ message }) => crashes.push(message),
  });
  all.push(threads);
  const offer = async (byte?: number, waiting = 1) =>
    (await threads.offer('search', { byte }, Infinity, waiting))?.response[0];
  while ((await offer(1)) === undefined) await new Promise((resolve) => setTimeout(resolve, 10));
  return { pool, threads, offer, crashes };
}

test('a thread takes a few calls, and leaves the rest, a lone one and one that fails', async () => {
  const { pool, offer } = await crowded({ threads: 2 });
  expect(await offer(1, 0)).toBeUndefined();
  expect(await offer()).toBeUndefined();
  expect(pool.credentialsUsed).toBe(false);
  const replies = await Promise.all([2, 3, 4, 5].map((byte) => offer(byte)));
  expect(replies).toEqual([2, 3, 4, undefined]);
  expect(pool.credentialsUsed).toBe(true);
});

test('the calls of a thread that crashes go back to the caller', async () => {
  const { threads, offer, crashes } = await crowded({ threads: 2 });
  expect(await Promise.all([offer(0), offer(1)])).toEqual([undefined, undefined]);
  expect([threads.size, crashes]).toEqual([0, ['Crashed']]);
});

test('only threads not asked for give way to a crawl', async () => {
  if (availableParallelism() === 1) return console.log('Skipped: one core has no such threads');
  const both = await Promise.all([crowded({}), crowded({ threads: 2 })]);
  const sizesAfterNext = () => both.map(({ threads }) => (threads.advanced(), threads.size));
  expect(sizesAfterNext()).toEqual([1, 1]);
  expect(sizesAfterNext()).toEqual([0, 1]);
});
