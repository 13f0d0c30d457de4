import type { Config } from '@cooper/config';

/** A task as it crosses to a worker thread. */
export interface TaskInput<Task> {
  task: Task;
  /** Every file that the task writes starts with this. */
  lease: string;
  /** The volume's. */
  directories: string[];
  settings: Config['index'];
}

/** Pages that are not to be read, by offset, each with the reason. */
export type SetAside = Map<number, string>;

/** The mark of a job that is between pages. While it reads one, its mark is that page's offset. */
export const BETWEEN_PAGES = -1;
