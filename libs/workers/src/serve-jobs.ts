import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { MARK_COUNT, MARK_POSITION } from './job.ts';
import type { Job, JobReply, JobRequest, JobResult } from './job.ts';

/** The body of a worker script: runs the jobs that the pool sends, one at a time. */
export function serveJobs(jobs: Job<never, unknown>[]): void {
  const { marks, lane } = workerData as { marks: Float64Array; lane: string };
  void jobs.find(({ name }) => name === lane)?.load?.();
  const mark = (position: number): void => {
    marks[MARK_POSITION] = position;
    marks[MARK_COUNT]++;
  };

  const answer = async ({ name, input }: JobRequest): Promise<JobResult> => {
    try {
      const job = jobs.find((candidate) => candidate.name === name);
      if (!job) throw new Error(`The worker script has no job named ${name}`);
      return { output: await job.run(input as never, mark) };
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      const fields = Object.entries(error).filter(([, value]) => Object(value) !== value);
      const described = { name: error.name, message: error.message, stack: error.stack };
      return { error: { ...Object.fromEntries(fields), ...described } };
    }
  };

  parentPort?.on('message', (request: JobRequest) => {
    void answer(request).then((result) => {
      const heap = getHeapStatistics();
      const reply: JobReply = { ...result, heldBytes: heap.total_heap_size + heap.external_memory };
      parentPort?.postMessage(reply);
    });
  });
}
