import { setFlagsFromString } from 'node:v8';
import type { Config } from '@cooper/config';

/** A load that outlasts this is past warming up, and memory then matters more. */
const SHORT_RUN_SECONDS = 15;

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
  setTimeout(setFlagsFromString, SHORT_RUN_SECONDS * 1000, '--initial-old-space-size=0').unref();
  return { ...config, index: { holdSeconds: SHORT_RUN_SECONDS, ...config.index } };
}
