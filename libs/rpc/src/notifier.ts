/** Wakes long polls. Check the condition, then `wait`, with no `await` between the two. */
export class Notifier {
  readonly #waiters = new Set<(notified: boolean) => void>();

  /** Wakes everyone who waits now. */
  notify(): void {
    for (const wake of this.#waiters) wake(true);
  }

  /** Resolves true at the next `notify`, or false after `ms` or on `signal`. Never rejects. */
  wait(ms: number, signal?: AbortSignal): Promise<boolean> {
    if (ms <= 0 || signal?.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const wake = (notified: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
        this.#waiters.delete(wake);
        resolve(notified);
      };
      const giveUp = (): void => wake(false);
      // Node fires a longer timer at once.
      const timer = setTimeout(giveUp, Math.min(ms, 2 ** 31 - 1));
      signal?.addEventListener('abort', giveUp);
      this.#waiters.add(wake);
    });
  }
}

/** Resolves after `ms`, or as soon as `signal` aborts. Never rejects. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await new Notifier().wait(ms, signal);
}
