import { startWorkers } from '@cooper/indexing';
import type { StartService } from '@cooper/rpc';

/** The reduce step: inverts forward blocks, merges segments and writes anchor barrels. */
export const startSorter: StartService = async (context) => startWorkers(context, 'ROLE_SORTER');
