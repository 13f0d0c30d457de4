import { Worker } from 'node:worker_threads';
import { JobLostError, MARK_COUNT, MARK_POSITION } from './job.ts';
import type { JobReply, JobRequest } from './job.ts';

export interface RunOptions {
  /** Ends the job, and its thread with it. */
  signal?: AbortSignal;
  /** The longest time between two marks, once the job has made one. Absent means no limit. */
  stallMs?: number;
}

/** A runaway parser meets this limit and costs one thread, not the machine's memory. */
const HEAP_LIMIT_MB = 1024;
/** V8 would give each thread 48 MB for new objects, which jobs on typed arrays do not need. */
const YOUNG_HEAP_MB = 12;
const STALL_CHECKS = 4;

/** One worker thread, which runs one job at a time. */
export class Thread {
  alive = true;
  /** The memory that it held after its last job. */
  heldBytes = 0;
  /** The jobs whose code this thread has already compiled. */
  readonly warmedBy = new Set<string>();
  readonly #marks = new Float64Array(new SharedArrayBuffer(16));
  readonly #worker: Worker;
  #running?: { resolve: (output: unknown) => void; reject: (error: unknown) => void };

  constructor(
    script: URL | string,
    /** The one job that it runs. Empty for a thread that jobs share. */
    readonly lane: string,
  ) {
    this.#worker = new Worker(script, {
      workerData: { marks: this.#marks, lane },
      resourceLimits: {
        maxOldGenerationSizeMb: HEAP_LIMIT_MB,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
      },
    });
    this.#worker.on('message', (reply: JobReply) => {
      this.heldBytes = reply.heldBytes;
      if ('output' in reply) this.#running?.resolve(reply.output);
      else this.#running?.reject(Object.assign(new Error(), reply.error));
    });
    this.#worker.on('error', (error) => this.#lose(`its thread crashed: ${error.message}`));
    this.#worker.on('exit', (code) => this.#lose(`its thread exited with code ${code}`));
    this.#worker.unref();
  }

  async run(request: JobRequest, { signal, stallMs }: RunOptions): Promise<unknown> {
    this.warmedBy.add(request.name);
    this.#marks.fill(0);
    const abort = (): void => void this.end(signal?.reason);
    const watchdog = stallMs === undefined ? undefined : this.#watch(stallMs);
    signal?.addEventListener('abort', abort);
    this.#worker.ref();
    try {
      return await new Promise((resolve, reject) => {
        this.#running = { resolve, reject };
        this.#worker.postMessage(request);
      });
    } finally {
      this.#running = undefined;
      this.#worker.unref();
      signal?.removeEventListener('abort', abort);
      clearInterval(watchdog);
    }
  }

  /** Stops the thread. A running job rejects with `reason` once it can write no more. */
  async end(reason?: unknown): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    this.alive = false;
    await this.#worker.terminate();
    running?.reject(reason);
  }

  #lose(message: string): void {
    const position = this.#marks[MARK_COUNT] > 0 ? this.#marks[MARK_POSITION] : undefined;
    if (this.alive) void this.end(new JobLostError(message, position));
  }

  /** Counts checks, not time, so that a suspended machine does not look like a stalled job. */
  #watch(stallMs: number): NodeJS.Timeout {
    let seen = 0;
    let stillChecks = 0;
    return setInterval(() => {
      const count = this.#marks[MARK_COUNT];
      stillChecks = count > 0 && count === seen ? stillChecks + 1 : 0;
      seen = count;
      if (stillChecks === STALL_CHECKS) this.#lose(`it made no progress for ${stallMs / 1000} s`);
    }, stallMs / STALL_CHECKS);
  }
}
