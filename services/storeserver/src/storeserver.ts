import { Compactor, DiskSpace, readPageHeads, RepositoryWriter } from '@cooper/repository';
import { Gauge, Notifier, runLoop, type StartService } from '@cooper/rpc';
import { acquireFence, enrolDirectories, openVolume } from '@cooper/storage';
import { Intake, toStatus } from './intake.ts';

const UPKEEP_INTERVAL_MS = 60_000;

/** A writer that has not touched its draft for this long is taken for dead. */
const DRAFT_IDLE_MS = 3_600_000;

export const startStoreserver: StartService = async (context) => {
  const { config, log } = context;
  const volume = openVolume(config);
  enrolDirectories(volume);
  const fence = await acquireFence(volume, 'storeserver', context.fail);
  const changes = new Notifier();
  const newOrders = new Notifier();
  const stopping = new AbortController();
  const { signal } = stopping;

  // Starting from the clock, it repeats no revision of an earlier run.
  let revision = Date.now() * 1000;
  const announce = (): void => {
    revision++;
    changes.notify();
  };

  let writer: RepositoryWriter;
  try {
    writer = new RepositoryWriter(volume, {
      compressionLevel: config.storage.compressionLevel,
      checkFence: fence.check,
      onChange(what) {
        announce();
        if (what === 'policy') newOrders.notify();
      },
    });
  } catch (error) {
    fence.release();
    throw error;
  }
  for (const damage of writer.damagedOrders) log.warn(damage);

  const space = new DiskSpace(volume, config.storage.reserveMb * 2 ** 20, (warning) => {
    if (warning) log.error(warning);
    else log.info('The disk has room again');
    announce();
  });
  const intake = new Intake(writer, space, context.metrics);
  const compactor = new Compactor(volume, writer, {
    undoMs: config.storage.undoHours * 3_600_000,
    signal,
    onDamage: (damage) => log.warn(`${damage}, and compaction has dropped them`),
  });

  const upkeep = runLoop('Compaction', log, signal, async () => {
    const waited = newOrders.wait(UPKEEP_INTERVAL_MS, signal);
    volume.sweepDrafts(DRAFT_IDLE_MS);
    try {
      const result = await compactor.compactIfDue();
      if (result?.erasedRecords) log.info(result, 'Compacted the repository');
    } finally {
      // Also after a failure, since each attempt reads the whole repository.
      await waited;
    }
  });

  new Gauge({
    name: 'cooper_repository_bytes',
    help: 'Size of the repository and its log on disk.',
    registers: [context.metrics],
    collect() {
      this.set(writer.storedBytes);
    },
  });

  return {
    handlers: {
      StoreService: {
        async store(request) {
          await intake.store(request);
          return {};
        },
        async watchRepository(request, call) {
          if (request.revision === revision) await changes.wait(request.waitMs, call.signal);
          const full = space.warning();
          return {
            revision,
            files: writer.files,
            warnings: [...(full ? [full] : []), ...writer.damagedOrders],
            policyVersion: writer.policy.version,
          };
        },
        async watchPolicy(request, call) {
          const current = request.version === writer.policy.version;
          if (current) await newOrders.wait(request.waitMs, call.signal);
          return { policy: writer.policy };
        },
        readHeads: ({ pointers }) => ({
          heads: readPageHeads(volume, pointers).map((head) => head ?? {}),
        }),
        compact: () => compactor.compact().catch((error) => Promise.reject(toStatus(error))),
      },
    },
    async stop() {
      stopping.abort();
      await Promise.all([upkeep, compactor.settled(), intake.close()]);
      await writer.close();
      fence.release();
    },
  };
};
