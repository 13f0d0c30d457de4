import { relative } from 'node:path';
import type {
  FinishTaskRequestInput,
  MapOutput,
  Role,
  SplitTask,
  Task,
  TaskFailureInput,
} from '@cooper/protos';
import { hasCode, isDiskFull } from '@cooper/storage';
import { type JobLostError, runJob } from '@cooper/workers';
import { expressSortJob, sortJob, splitJob, unfetchedJob } from './jobs.ts';
import { BETWEEN_PAGES, type SetAside, type TaskInput } from './task-input.ts';

type Outcome = Pick<FinishTaskRequestInput, 'mapped' | 'sorted' | 'failure'>;

/** Runs a task on a worker thread. Never rejects: a failure is an outcome too. */
export async function runTask(
  input: TaskInput<Task>,
  signal: AbortSignal,
  role?: Role,
): Promise<Outcome> {
  const { split, unfetched, sort } = input.task;
  const sorting = role === 'ROLE_EXPRESS_SORTER' ? expressSortJob : sortJob;
  try {
    if (split) return { mapped: await runSplit({ ...input, task: split }, signal) };
    if (sort) return { sorted: await runJob(sorting, { ...input, task: sort }, { signal }) };
    if (!unfetched) throw new Error('This worker is too old to know the task. Upgrade Cooper.');
    return { mapped: await runJob(unfetchedJob, { ...input, task: unfetched }, { signal }) };
  } catch (error) {
    if (signal.aborted) return { failure: { cause: 'FAILURE_CAUSE_RETURNED' } };
    return { failure: describeFailure(error as Error, input.directories) };
  }
}

/** A page that stalls or kills its thread is set aside, and the split starts again without it. */
async function runSplit(input: TaskInput<SplitTask>, signal: AbortSignal): Promise<MapOutput> {
  const stallMs = input.settings.pageTimeoutSeconds * 1000;
  const setAside: SetAside = new Map();
  for (;;) {
    // An earlier try may have written blocks, and no name is used twice.
    const lease = setAside.size === 0 ? input.lease : `${input.lease}-try${setAside.size}`;
    try {
      return await runJob(splitJob, { ...input, lease, setAside }, { signal, stallMs });
    } catch (error) {
      const { name, message, position = BETWEEN_PAGES } = error as JobLostError;
      if (name !== 'JobLostError' || position === BETWEEN_PAGES) throw error;
      setAside.set(position, message);
    }
  }
}

function describeFailure(
  error: Error & { file?: string; path?: string },
  directories: string[],
): TaskFailureInput {
  const { name, message, path } = error;
  if (isDiskFull(error)) return { cause: 'FAILURE_CAUSE_DISK_FULL', message };
  const names = hasCode(error, 'ENOENT') && path ? directories.map((at) => relative(at, path)) : [];
  const missing = names.find((candidate) => !candidate.startsWith('..'));
  const file = name === 'DamagedFileError' ? error.file : missing;
  return file ? { cause: 'FAILURE_CAUSE_DAMAGED_FILE', message, file } : { message };
}
