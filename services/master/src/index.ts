import { createAdminHandlers } from '@cooper/admin';
import { runLoop, type StartService } from '@cooper/rpc';
import { Coordinator, followStore } from '@cooper/scheduling';
import { acquireFence, openVolume } from '@cooper/storage';
import { createMasterHandlers } from './handlers.ts';
import { createLagHistogram, reportStatus } from './metrics.ts';

/** Leases indexing work, publishes the manifest, and answers the operator. */
export const startMaster: StartService = async (context) => {
  const { config, log, metrics, fail } = context;
  const volume = openVolume(config);
  const fence = await acquireFence(volume, 'master', fail);
  const resolver = context.client('UrlResolverService');
  const lag = createLagHistogram(metrics);

  let coordinator: Coordinator;
  try {
    coordinator = new Coordinator({
      config,
      volume,
      log,
      resetLinks: async () => (await resolver.resetLinks({}, { timeoutMs: 3_600_000 })).epoch,
      observeLag: (milliseconds) => lag.observe(milliseconds / 1000),
      onFenced: fail,
    });
  } catch (error) {
    fence.release();
    throw error;
  }
  reportStatus(metrics, coordinator);

  const store = context.client('StoreService');
  const stopping = new AbortController();
  const following = runLoop('Following the repository', log, stopping.signal, () =>
    followStore(store, coordinator, stopping.signal),
  );

  return {
    handlers: {
      MasterService: createMasterHandlers(coordinator, store),
      AdminService: createAdminHandlers(context),
    },
    async stop() {
      stopping.abort();
      await following;
      coordinator.catchUp(false);
      coordinator.close();
      fence.release();
    },
  };
};
