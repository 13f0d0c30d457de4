import { findDocuments } from '@cooper/publication';
import { type Call, type Client, type Handlers, RpcError, status } from '@cooper/rpc';
import { type Coordinator, readStore } from '@cooper/scheduling';

export function createMasterHandlers(
  coordinator: Coordinator,
  store: Client<'StoreService'>,
): Handlers<'MasterService'> {
  const { board, links, stepped } = coordinator;

  const waitUntil = async (isMet: () => boolean, waitMs: number, call: Call): Promise<void> => {
    const deadline = performance.now() + waitMs;
    while (!isMet() && (await stepped.wait(deadline - performance.now(), call.signal)));
  };

  return {
    async getIndexStatus({ flush, waitMs, untilMerged }, call) {
      await readStore(store, coordinator, call.signal);
      coordinator.catchUp(flush);
      const isMet = (): boolean => {
        const { ranked, merging } = coordinator.status();
        return ranked && !(untilMerged && merging);
      };
      await waitUntil(isMet, waitMs, call);
      return coordinator.status();
    },

    async exchangeLinks(request, call) {
      await waitUntil(() => coordinator.started, request.waitMs, call);
      coordinator.onResolver(request);
      return links.offer(request.waitMs, call.signal);
    },

    findDocuments: (request) => findDocuments(coordinator.catalog, request),

    async rebuild(_request, call) {
      await readStore(store, coordinator, call.signal);
      await coordinator.rebuild();
      return {};
    },

    async mergeSegments(_request, call) {
      await readStore(store, coordinator, call.signal);
      coordinator.mergeAll();
      return {};
    },

    leaseTask({ role, waitMs }, call) {
      if (role !== 'ROLE_UNSPECIFIED') return board.lease(role, waitMs, call.signal);
      throw new RpcError(status.INVALID_ARGUMENT, 'A worker must name its role.');
    },

    renewLease({ lease }) {
      if (board.renew(lease)) return {};
      throw new RpcError(status.NOT_FOUND, 'The task is no longer wanted.');
    },

    finishTask(request) {
      board.finish(request);
      return {};
    },
  };
}
