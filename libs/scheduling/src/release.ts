import type { Publisher } from '@cooper/publication';
import { FenceError, isDiskFull } from '@cooper/storage';
import { DISK_FULL } from './open-task.ts';

/** Searchers open every generation, so changes that come close together share one. */
const GAP_MS = 100;
const RETRY_MS = 1000;

/** Paces publication, and tries again after a failure. */
export class Release {
  /** Why the last try failed. */
  trouble = '';
  #triedAt = -Infinity;

  constructor(private readonly publisher: Publisher) {}

  /** Throws `FenceError` where another master has published. */
  advance(urgent: boolean): void {
    const gapMs = this.trouble ? RETRY_MS : urgent ? 0 : GAP_MS;
    if (this.publisher.current || performance.now() - this.#triedAt < gapMs) return;
    try {
      this.publisher.publish();
      this.trouble = '';
    } catch (error) {
      if (error instanceof FenceError) throw error;
      this.trouble = isDiskFull(error)
        ? DISK_FULL
        : `The index cannot be published: ${(error as Error).message}`;
    }
    this.#triedAt = performance.now();
  }
}
