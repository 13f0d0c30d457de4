import { startWorkers } from '@cooper/indexing';
import type { StartService } from '@cooper/rpc';

/** The map step: turns splits of the repository into forward blocks and anchors files. */
export const startIndexer: StartService = async (context) => startWorkers(context, 'ROLE_INDEXER');
