import { setFlagsFromString } from 'node:v8';
import type { Config } from '@cooper/config';

const HOLD_SECONDS = 30;

/**
 * Tunes this process for a load that no one searches until it ends, and gives the settings for it.
 * Call before any worker thread starts.
 */
export function tuneForBulk(config: Config): Config {
  // Every thread compiles the same code again, and in a short run that rivals the work itself.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  // Node 20 has no middle tier, so lukewarm code is better left alone. Later ones lack the flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=800000');
  // A new thread would otherwise collect its whole heap at every few megabytes of growth.
  setFlagsFromString('--initial-old-space-size=128');
  return { ...config, index: { holdSeconds: HOLD_SECONDS, ...config.index } };
}
