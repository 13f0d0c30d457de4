import { posix } from 'node:path';
import type { FinishTaskRequest, LeaseTaskResponseInput, Role, TaskInput } from '@cooper/protos';
import { Notifier } from '@cooper/rpc';
import { uniqueName } from '@cooper/storage';
import {
  type Assignment,
  byUrgency,
  type Completion,
  isLargeMerge,
  prefers,
  suits,
  TaskError,
} from './assignment.ts';
import { type Lease, OpenTask, RENEW_MS } from './open-task.ts';

interface IdleWorker {
  role: Role;
  give: (lease: Lease) => void;
}

/** Matches tasks with idle workers, and leases again those of workers that die or stall. */
export class TaskBoard {
  readonly #tasks = new Set<OpenTask>();
  readonly #idle = new Set<IdleWorker>();

  /** `onIdle` is called whenever a worker finds nothing to do. */
  constructor(private readonly onIdle: () => void) {}

  /** Why tasks are being tried again, for the operator. */
  get troubles(): string[] {
    return [...this.#tasks].map(({ trouble }) => trouble).filter((trouble) => trouble !== '');
  }

  /** What workers may be reading. */
  get leased(): TaskInput[] {
    return [...this.#tasks].flatMap(({ leases }) => [...leases.values()].map(({ task }) => task));
  }

  /** Resolves once any worker has done it. Rejects only with `TaskError`. */
  run(assignment: Assignment): Promise<Completion> {
    return new Promise((resolve, reject) => {
      this.#tasks.add(new OpenTask(assignment, resolve, reject));
      this.dispatch();
    });
  }

  /** Withdraws a group's tasks, or all. Their promises never settle. */
  withdraw(group?: object): void {
    for (const task of this.#tasks) {
      if (!group || task.assignment.group === group) this.#tasks.delete(task);
    }
  }

  idleWorkers(role: Role): number {
    return [...this.#idle].filter((worker) => worker.role === role).length;
  }

  /** Idle and busy. */
  workers(role: Role): number {
    const now = performance.now();
    const leases = [...this.#tasks].flatMap((task) => task.liveLeases(now));
    return this.idleWorkers(role) + leases.filter((lease) => lease.role === role).length;
  }

  async lease(role: Role, waitMs: number, signal: AbortSignal): Promise<LeaseTaskResponseInput> {
    const given = new Notifier();
    let granted: Lease | undefined;
    const give = (lease: Lease): void => {
      granted = lease;
      given.notify();
    };
    const worker = { role, give };
    this.#idle.add(worker);
    this.dispatch();
    if (!granted) {
      this.onIdle();
      await given.wait(waitMs, signal);
    }
    this.#idle.delete(worker);
    return granted ? { task: granted.task, lease: granted.name, renewMs: RENEW_MS } : {};
  }

  /** False where the task is done or withdrawn. */
  renew(name: string): boolean {
    const lease = this.#holding(name)?.leases.get(name);
    if (lease) lease.renewedAt = performance.now();
    return lease !== undefined;
  }

  finish({ lease: name, mapped, sorted, failure }: FinishTaskRequest): void {
    const open = this.#holding(name);
    const lease = open?.leases.get(name);
    if (!open || !lease) return;
    open.leases.delete(name);
    if (!failure) {
      this.#tasks.delete(open);
      open.resolve({ task: lease.task, mapped, sorted });
    } else if (failure.cause === 'FAILURE_CAUSE_RETURNED') {
      this.dispatch();
    } else if (failure.cause === 'FAILURE_CAUSE_DAMAGED_FILE' || open.assignment.kind === 'merge') {
      this.#tasks.delete(open);
      open.reject(new TaskError(failure));
    } else {
      open.backOff(failure, performance.now());
    }
  }

  /** Hands out what can be. Call it now and then too, since leases lapse with time. */
  dispatch(): void {
    const now = performance.now();
    const waiting = [...this.#tasks].filter((task) => task.needsWorker(now));
    for (const open of waiting.sort((a, b) => byUrgency(a.assignment, b.assignment))) {
      if (isLargeMerge(open.assignment) && !this.#maySpareSorter(now)) continue;
      const able = [...this.#idle].filter(({ role }) => suits(role, open.assignment));
      const worker = able.find(({ role }) => prefers(role, open.assignment)) ?? able.at(0);
      if (!worker) continue;
      const name = posix.parse(uniqueName('', 'lease')).name;
      const task = open.assignment.describe();
      const lease = { name, role: worker.role, task, grantedAt: now, renewedAt: now };
      open.leases.set(name, lease);
      this.#idle.delete(worker);
      worker.give(lease);
    }
  }

  /** Large merges leave one sorter free for new pages and new ranks. */
  #maySpareSorter(now: number): boolean {
    const merging = [...this.#tasks]
      .filter(({ assignment }) => isLargeMerge(assignment))
      .flatMap((task) => task.liveLeases(now));
    return merging.length < Math.max(1, this.workers('ROLE_SORTER') - 1);
  }

  #holding(lease: string): OpenTask | undefined {
    return [...this.#tasks].find(({ leases }) => leases.has(lease));
  }
}
