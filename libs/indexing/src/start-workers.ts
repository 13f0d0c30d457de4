import type { LeaseTaskResponse, Role, Task } from '@cooper/protos';
import {
  type Client,
  Histogram,
  type RpcError,
  runLoop,
  type Service,
  type ServiceContext,
  status,
} from '@cooper/rpc';
import { openVolume } from '@cooper/storage';
import { runTask } from './run-task.ts';

const WAIT_MS = 20_000;
/** A report that is lost only makes the master lease the task again. */
const REPORT_TIMEOUT_MS = 5000;

/** Runs `index.threads` loops, and for a sorter an express one: lease a task, do it, and report. */
export function startWorkers(context: ServiceContext, kind: Role): Service {
  const { config, log } = context;
  const roles = Array<Role>(config.index.threads).fill(kind);
  if (kind === 'ROLE_SORTER') roles.unshift('ROLE_EXPRESS_SORTER');
  const master = context.client('MasterService');
  const { directories } = openVolume(config);
  const stopping = new AbortController();
  const running = new Set<AbortController>();
  const durations = new Histogram({
    name: 'cooper_task_seconds',
    help: 'Time taken by indexing tasks, by kind and by how they ended.',
    labelNames: ['kind', 'ending'],
    buckets: [0.01, 0.1, 1, 10, 100],
    registers: [context.metrics],
  });

  const work = async (task: Task, offer: LeaseTaskResponse, role: Role): Promise<void> => {
    const { lease } = offer;
    const dropping = new AbortController();
    if (stopping.signal.aborted) dropping.abort();
    running.add(dropping);
    const heart = setInterval(() => void renew(master, lease, dropping), offer.renewMs);
    const input = { task, lease, directories, settings: config.index };
    const stopTimer = durations.startTimer({ kind: task.kind });
    const outcome = await runTask(input, dropping.signal, role);
    const seconds = stopTimer({ ending: outcome.failure ? 'failed' : 'done' });
    log.debug({ task, seconds, failure: outcome.failure }, 'Task ended');
    clearInterval(heart);
    running.delete(dropping);
    await master.finishTask({ lease, ...outcome }, { timeoutMs: REPORT_TIMEOUT_MS });
  };

  const loops = roles.map((role) =>
    runLoop('Working for the master', log, stopping.signal, async () => {
      const offer = await master.leaseTask({ role, waitMs: WAIT_MS }, { signal: stopping.signal });
      if (offer.task) await work(offer.task, offer, role);
    }),
  );

  return {
    handlers: {},
    async stop() {
      stopping.abort();
      for (const task of running) task.abort();
      await Promise.all(loops);
    },
  };
}

/** Only the master's word ends a task. While it is out of reach, the work goes on. */
async function renew(
  master: Client<'MasterService'>,
  lease: string,
  dropping: AbortController,
): Promise<void> {
  try {
    await master.renewLease({ lease }, { timeoutMs: REPORT_TIMEOUT_MS });
  } catch (error) {
    if ((error as RpcError).code === status.NOT_FOUND) dropping.abort();
  }
}
