import { EventEmitter, once } from 'node:events';
import type { Job } from './job.ts';
import { Thread } from './thread.ts';
import type { RunOptions } from './thread.ts';

/** An idle thread gives its memory back after this long, unless it is small and its lane's last. */
const IDLE_MS = 20_000;

export interface PoolLimits {
  /**
   * The jobs that run at once on shared threads. The C library keeps the most memory that each
   * thread has ever used, so this bounds theirs.
   */
  sharedThreads?: number;
  /** An idle thread collects no garbage, so one that a large job has left this full is replaced. */
  heldBytes?: number;
}

/**
 * Threads made on demand. A job with its own threads never waits, so a fresh page is not stuck behind
 * a long merge: each caller bounds how many jobs it runs at once, and the system shares out the cores.
 */
export class WorkerPool {
  /** Each with the timer that retires it, the most recently used last. */
  readonly #idle = new Map<Thread, NodeJS.Timeout>();
  readonly #turns = new EventEmitter().setMaxListeners(0);
  #sharing = 0;
  readonly #limits: Required<PoolLimits>;

  /** `script` calls `serveJobs`. */
  constructor(
    private readonly script: URL | string,
    limits: PoolLimits = {},
  ) {
    this.#limits = { sharedThreads: Infinity, heldBytes: 128 * 2 ** 20, ...limits };
  }

  /**
   * Rejects with a copy of the job's error (test its `name` or `code`, as the class is lost),
   * with `JobLostError`, or with the signal's reason.
   */
  async run<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    options: RunOptions = {},
  ): Promise<Output> {
    const { signal } = options;
    signal?.throwIfAborted();
    if (job.ownThreads) return this.#runNow(job, input, options);
    while (this.#sharing >= this.#limits.sharedThreads) {
      await once(this.#turns, 'free', { signal }).catch(() => {});
      signal?.throwIfAborted();
    }
    this.#sharing++;
    try {
      return await this.#runNow(job, input, options);
    } finally {
      this.#sharing--;
      this.#turns.emit('free');
    }
  }

  async #runNow<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    options: RunOptions,
  ): Promise<Output> {
    const thread = this.#take(job.ownThreads ? job.name : '', job.name);
    try {
      return (await thread.run({ name: job.name, input }, options)) as Output;
    } finally {
      const bloated = !job.ownThreads && thread.heldBytes > this.#limits.heldBytes;
      // Once it has ended, the next thread takes over its memory.
      if (bloated) await thread.end();
      else if (thread.alive) this.#release(thread);
    }
  }

  /** Starts threads for a job that has its own, ahead of the work. */
  prepare(job: Job<never, unknown>, count: number): void {
    for (let i = 0; i < count; i++) this.#release(new Thread(this.script, job.name));
  }

  /** Ends the idle threads. They never keep the process alive, so most callers need not. */
  async close(): Promise<void> {
    await Promise.all([...this.#idle.keys()].map((thread) => this.#retire(thread)));
  }

  #idleIn(lane: string): Thread[] {
    return [...this.#idle.keys()].filter((thread) => thread.alive && thread.lane === lane);
  }

  #take(lane: string, jobName: string): Thread {
    const idle = this.#idleIn(lane);
    const thread = idle.findLast(({ warmedBy }) => warmedBy.has(jobName)) ?? idle.at(-1);
    if (!thread) return new Thread(this.script, lane);
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    return thread;
  }

  #release(thread: Thread): void {
    const timer = setTimeout(() => {
      const spare = this.#idleIn(thread.lane).length > 1;
      if (spare || thread.heldBytes > this.#limits.heldBytes) void this.#retire(thread);
    }, IDLE_MS);
    this.#idle.set(thread, timer.unref());
  }

  async #retire(thread: Thread): Promise<void> {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    await thread.end();
  }
}
