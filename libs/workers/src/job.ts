/** Says that a job is alive, and how far it has come. Cheap enough to call for every page. */
export type Mark = (position: number) => void;

/** Work for a thread. Its input and output must survive `structuredClone`. */
export interface Job<Input, Output> {
  /** Unique in the program. */
  name: string;
  /**
   * True for a job that fills a large cache in its thread. It shares no thread with other jobs, so
   * it is never pushed onto a cold one, and no more threads hold the cache than run the job at once.
   */
  ownThreads?: boolean;
  /** Loads its code. A thread of its own does so as it starts. */
  load?: () => Promise<unknown>;
  /** Should `import()` its heavy modules, so that only the threads that run it load them. */
  run: (input: Input, mark: Mark) => Output | Promise<Output>;
}

/** The thread died, or was ended because the job stopped marking its position. */
export class JobLostError extends Error {
  override name = 'JobLostError';

  constructor(
    message: string,
    /** The job's last mark. Undefined where it made none. */
    readonly position: number | undefined,
  ) {
    super(message);
  }
}

export interface JobRequest {
  name: string;
  input: unknown;
}

/** An error crosses threads as plain fields, since cloning drops its `name` and `code`. */
export type JobResult = { output: unknown } | { error: { message: string } };

/** With the memory that the thread holds after the job, garbage included. */
export type JobReply = JobResult & { heldBytes: number };

/** A thread's marks are two shared numbers: how many there have been, and the last position. */
export const MARK_COUNT = 0;
export const MARK_POSITION = 1;
