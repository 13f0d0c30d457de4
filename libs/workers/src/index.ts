export { JobLostError } from './job.ts';
export type { Job, Mark } from './job.ts';
export { serveJobs } from './serve-jobs.ts';
export { runJob, useWorkers } from './shared-pool.ts';
export type { RunOptions } from './thread.ts';
export { WorkerPool } from './worker-pool.ts';
