import { opendirSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Config } from '@cooper/config';

/** A load larger than this soon gets past warming up, and then memory matters more. */
const MOST_FILES = 10_000;
const MOST_BYTES = 64 * 2 ** 20;
const HOLD_SECONDS = 15;

/** Whether importing this file or folder is a matter of seconds. */
export function isShortLoad(path: string): boolean {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size <= MOST_BYTES;
  try {
    const folder = opendirSync(path, { recursive: true });
    let files = 0;
    while (files <= MOST_FILES && folder.readSync()) files++;
    folder.closeSync();
    return files <= MOST_FILES;
  } catch {
    // The import itself reports what it cannot read.
    return false;
  }
}

/**
 * Trades memory for a quick start, in a process that no one searches before it ends, and gives the
 * settings for it. Call before any worker thread starts.
 */
export function tuneForShortRun(config: Config): Config {
  // Every thread compiles the same code again, which here rivals the work itself.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  // Node 20 has no middle tier, so lukewarm code is better left alone. Later ones lack the flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=800000');
  // A new thread would otherwise collect its whole heap at every few megabytes of growth.
  setFlagsFromString('--initial-old-space-size=128');
  return { ...config, index: { holdSeconds: HOLD_SECONDS, ...config.index } };
}
