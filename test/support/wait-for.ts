import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves with the first truthy value of `probe`, which may throw until then. */
export async function waitFor<T>(probe: () => T, timeoutMs = 45_000) {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  do {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(25);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${String(probe)}`, { cause });
}
