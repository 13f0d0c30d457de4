import { threadId } from 'node:worker_threads';
import type { Job } from '../job.ts';

export const whichThread: Job<undefined, number> = { name: 'which-thread', run: () => threadId };

const hoard: Uint8Array[] = [];

export const hold: Job<number, number> = {
  name: 'hold',
  run: (bytes) => hoard.push(new Uint8Array(bytes)) && threadId,
};

export const failWithCode: Job<string, never> = {
  name: 'fail-with-code',
  run: (code) => {
    throw Object.assign(new RangeError('No room'), { code });
  },
};

export const hangAt: Job<number, void> = {
  name: 'hang-at',
  run: (position, mark) => {
    mark(position);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
};

export const exitAt: Job<number, void> = {
  name: 'exit-at',
  run: (position, mark) => {
    mark(position);
    process.exit(3);
  },
};
