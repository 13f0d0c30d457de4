import type { MapOutput, SegmentFiles, SortTask, UnfetchedTask } from '@cooper/protos';
import type { Job } from '@cooper/workers';
import type { SplitInput } from './map-split.ts';
import type { TaskInput } from './task-input.ts';

export const splitJob: Job<SplitInput, MapOutput> = {
  name: 'map-split',
  ownThreads: true,
  load: () => import('./map-split.ts'),
  run: async (input, mark) => (await import('./map-split.ts')).mapSplit(input, mark),
};

export const unfetchedJob: Job<TaskInput<UnfetchedTask>, MapOutput> = {
  name: 'map-unfetched',
  run: async (input) => (await import('./map-unfetched.ts')).mapUnfetched(input),
};

export const sortJob: Job<TaskInput<SortTask>, SegmentFiles> = {
  name: 'sort-segment',
  run: async (input) => (await import('./sort-segment.ts')).sortSegment(input),
};

/** The same for small tasks, which must not wait for a thread. */
export const expressSortJob: typeof sortJob = { ...sortJob, name: 'sort-small', ownThreads: true };

/** For the worker script. */
export const indexingJobs: Job<never, unknown>[] = [
  splitJob,
  unfetchedJob,
  sortJob,
  expressSortJob,
];
