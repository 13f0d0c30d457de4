import type { FinishTaskRequest, Role, TaskFailure, TaskInput } from '@cooper/protos';

/** In the order in which sorters take them. */
export const KINDS = ['map', 'sort', 'anchors', 'merge'] as const;
export type Kind = (typeof KINDS)[number];

/** A sorter gets through this much input in a small part of a second. */
export const SMALL_BYTES = 2 * 2 ** 20;

/** A task that waits for a worker. */
export interface Assignment {
  kind: Kind;
  /** Called for each lease, so that a task which has waited names the newest link analysis. */
  describe: () => TaskInput;
  /** Roughly how much it reads. */
  bytes: number;
  /** How long a live worker may take before an idle one is given a second copy. */
  patienceMs: number;
  /** Tasks of one group can be withdrawn together. */
  group?: object;
}

export interface Completion extends Pick<FinishTaskRequest, 'mapped' | 'sorted'> {
  /** As the copy that finished was told it. */
  task: TaskInput;
}

/** A task that is not tried again: an input is damaged, or it was only a merge. */
export class TaskError extends Error {
  override name = 'TaskError';
  /** The damaged file. Empty for other failures. */
  readonly file: string;

  constructor(failure: TaskFailure) {
    super(failure.message);
    this.file = failure.file;
  }
}

export function suits(role: Role, { kind, bytes }: Assignment): boolean {
  if (role === 'ROLE_INDEXER' || kind === 'map') return role === 'ROLE_INDEXER' && kind === 'map';
  return role === 'ROLE_SORTER' || (kind !== 'anchors' && bytes <= SMALL_BYTES);
}

/** New pages go to an express sorter where they can, and all else leaves it free for them. */
export function prefers(role: Role, { kind }: Assignment): boolean {
  return (role === 'ROLE_EXPRESS_SORTER') === (kind === 'sort');
}

export function isLargeMerge({ kind, bytes }: Assignment): boolean {
  return kind === 'merge' && bytes > SMALL_BYTES;
}

export function byUrgency(a: Assignment, b: Assignment): number {
  const rank = KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
  // Small merges keep the number of segments down, so they pass large ones.
  return rank || (a.kind === 'merge' ? a.bytes - b.bytes : 0);
}
