import type { Job } from './job.ts';
import type { RunOptions } from './thread.ts';
import { type PoolLimits, WorkerPool } from './worker-pool.ts';

let pool: WorkerPool | undefined;

/** Gives the process its one pool, whose threads run `script`. */
export function useWorkers(script: URL | string, limits?: PoolLimits): WorkerPool {
  pool = new WorkerPool(script, limits);
  return pool;
}

/**
 * Runs a job on the process's pool, and fails as `WorkerPool.run` does. In a process that has not
 * called `useWorkers` it runs on the calling thread, where nothing can stop it.
 */
export async function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  options?: RunOptions,
): Promise<Output> {
  return pool ? pool.run(job, input, options) : job.run(input, () => {});
}
