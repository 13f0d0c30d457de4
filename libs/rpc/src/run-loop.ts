import { setImmediate } from 'node:timers/promises';
import { status } from '@grpc/grpc-js';
import type { Logger } from 'pino';
import { pause } from './notifier.ts';
import { RpcError } from './rpc-error.ts';

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;
/** Services start and stop in any order, so a peer's short absence is no news. */
const QUIET_ABSENCES = 5;

/**
 * Repeats `step` until `signal` aborts, backing off while it fails. A failure is logged once
 * however often it repeats. Never rejects.
 */
export async function runLoop(
  name: string,
  log: Logger,
  signal: AbortSignal,
  step: () => unknown,
): Promise<void> {
  let failures = 0;
  let reported: string | undefined;
  while (!signal.aborted) {
    try {
      await step();
      if (reported !== undefined) log.info(`${name} works again`);
      failures = 0;
      reported = undefined;
      // Calls in memory never leave the microtask queue, and would starve timers and sockets.
      await setImmediate();
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      const absent = error instanceof RpcError && error.code === status.UNAVAILABLE;
      if (message !== reported && (!absent || failures >= QUIET_ABSENCES)) {
        log.warn(error instanceof RpcError ? {} : { err: error }, `${name}: ${message}`);
        reported = message;
      }
      await pause(Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS), signal);
    }
  }
}
