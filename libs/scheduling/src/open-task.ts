import type { Role, TaskFailure, TaskInput } from '@cooper/protos';
import type { Assignment, Completion } from './assignment.ts';

export const RENEW_MS = 1000;
/** A worker that is silent for this long is taken for dead. It may still finish first. */
export const SILENCE_MS = 3500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
export const DISK_FULL = 'The disk is full, so indexing is paused. It resumes once there is room.';

/** One worker's copy of a task. */
export interface Lease {
  name: string;
  role: Role;
  task: TaskInput;
  grantedAt: number;
  renewedAt: number;
}

/** An unfinished task on the board, with the copies that workers hold. */
export class OpenTask {
  readonly leases = new Map<string, Lease>();
  /** Why the last copy failed. */
  trouble = '';
  #failures = 0;
  #retryAt = 0;

  constructor(
    readonly assignment: Assignment,
    readonly resolve: (completion: Completion) => void,
    readonly reject: (error: Error) => void,
  ) {}

  liveLeases(now: number): Lease[] {
    return [...this.leases.values()].filter(({ renewedAt }) => now - renewedAt < SILENCE_MS);
  }

  /** True where no one works on it, or only a straggler does. */
  needsWorker(now: number): boolean {
    if (now < this.#retryAt) return false;
    const [first, second] = this.liveLeases(now);
    return !first || (!second && now - first.grantedAt > this.assignment.patienceMs);
  }

  backOff({ cause, message }: TaskFailure, now: number): void {
    this.trouble =
      cause === 'FAILURE_CAUSE_DISK_FULL'
        ? DISK_FULL
        : `An indexing task failed and will be tried again: ${message}`;
    this.#retryAt = now + Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
  }
}
