import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Config } from '@cooper/config';

/** A thread that is this much nicer gets a tenth of a contested core. */
const NICER_BY = 10;
const NICEST = 19;

/** Call before any worker thread starts. */
export function keepHeapsSmall(): void {
  // V8 would let each thread's heap grow to four times what it holds before collecting.
  setFlagsFromString('--heap-growing-percent=50');
}

/** The settings for indexing beside a searcher, which is left a sorter's core and memory. */
export function tuneForServing(config: Config): Config {
  const sorterThreads = Math.max(1, config.index.threads - 1);
  return { ...config, index: { sorterThreads, ...config.index } };
}

/**
 * Lets the threads that `start` makes go ahead of all present ones, and of any that those make
 * later. Only Linux gives each thread its own priority, so elsewhere this just calls `start`.
 */
export async function startAhead<T>(start: () => Promise<T>): Promise<T> {
  const behind = process.platform === 'linux' ? readdirSync('/proc/self/task') : [];
  const started = start();
  const priority = Math.min(getPriority() + NICER_BY, NICEST);
  for (const thread of behind) {
    try {
      setPriority(Number(thread), priority);
    } catch {
      // It has ended, or a sandbox forbids this. Either way, searching works.
    }
  }
  return started;
}
