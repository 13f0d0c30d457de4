import { readdirSync } from 'node:fs';
import { availableParallelism, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Config } from '@cooper/config';

/** A thread that is this much nicer gets a tenth of a contested core. */
const NICER_BY = 10;
const NICEST = 19;
const HOLD_SECONDS = 15;
const ANALYSIS_DELAY_SECONDS = 600;

/** V8 would let each thread's heap grow to four times what it holds before collecting. */
export function keepHeapsSmall(): void {
  setFlagsFromString('--heap-growing-percent=40');
}

/**
 * Trades some memory and fresh results for speed, in a process that serves no searches, and gives
 * the settings for it. Call before any worker thread starts.
 */
export function tuneForBatch(config: Config): Config {
  // Buffers count toward a heap's growth. With this much room they die young, and no more is collected.
  setFlagsFromString('--heap-growing-percent=150');
  // Every thread compiles the same code again, and Node 20 has no cheap tier for lukewarm code.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=400000');
  return {
    ...config,
    index: { holdSeconds: HOLD_SECONDS, ...config.index },
    links: { analysisDelaySeconds: ANALYSIS_DELAY_SECONDS, ...config.links },
  };
}

/** For indexing beside a searcher, which is left a core and much of the memory. */
export const SERVING_DEFAULTS = {
  'index.threads': Math.max(1, Math.min(4, availableParallelism() - 1)),
  'index.memoryMb': 16,
  'links.analysisMemoryMb': 16,
};

/** Beside a searcher, a thread that a job leaves this full is replaced. */
export const FRUGAL_HELD_BYTES = 64 * 2 ** 20;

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
