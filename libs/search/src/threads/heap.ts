import { setFlagsFromString } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';

/**
 * For a thread that searches. Collecting new objects takes longer the more ended calls are among
 * them: 0.1 ms at this size, and at V8's own 48 MB 0.6 ms, which is longer than a search.
 */
export const SEARCH_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 6 };

/** As near to `SEARCH_HEAP` as the main thread can come, whose limits are set at launch. */
export function stopYoungHeapGrowing(): void {
  const stop = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  stop();
  // V8 puts the factor back whenever it makes a heap.
  process.on('worker', (worker) => worker.once('online', stop));
}

/** So short a collection would spend more time waiting for its helpers than they save. */
export function collectWithoutHelpers(): void {
  setFlagsFromString('--no-parallel-scavenge');
}
