import { startWorkers } from '@cooper/indexing';
import type { StartService } from '@cooper/rpc';

/** The reduce step: inverts forward blocks, merges segments and writes anchor barrels. */
export const startSorter: StartService = async (context) => {
  const { threads, sorterThreads = threads } = context.config.index;
  return startWorkers(context, [
    'ROLE_EXPRESS_SORTER',
    ...Array(sorterThreads).fill('ROLE_SORTER'),
  ]);
};
