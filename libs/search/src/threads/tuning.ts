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

/** Sets V8, for the whole process, to the needs of short requests. */
export function tuneForSearching(): void {
  // So short a collection would spend more time waiting for its helpers than they save.
  setFlagsFromString('--no-parallel-scavenge');
  // Most of a search's code runs once a search. Node 20 has no middle tier for it, and would take
  // 4,500 searches to come up to speed, where this takes 1,600.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=30000');
}
