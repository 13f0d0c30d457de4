// The real map step, on a thread that hangs or dies at pages which say so.
import { readRecord } from '@cooper/repository';
import { Volume } from '@cooper/storage';
import { serveJobs } from '@cooper/workers';
import { sortJob, splitJob } from '../jobs.ts';
import { BETWEEN_PAGES } from '../task-input.ts';

const hazardousSplitJob: typeof splitJob = {
  name: splitJob.name,
  run: (input, mark) =>
    splitJob.run(input, (offset) => {
      mark(offset);
      if (offset === BETWEEN_PAGES) return;
      const { page } = readRecord(new Volume(input.directories), input.task.file, offset)!;
      const body = Buffer.from(page!.body).toString();
      if (body === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      if (body === 'die') process.exit(1);
    }),
};

serveJobs([hazardousSplitJob, sortJob]);
