import type {
  GetFrontierStatusResponse,
  GetIndexStatusResponse,
  GetStatusRequest,
  GetStatusResponse,
} from '@cooper/protos';
import { isBanned } from '@cooper/repository';
import { normaliseUrl } from '@cooper/urls';
import { currentPolicy, type Peers } from './peers.ts';

interface Reading {
  frontier: GetFrontierStatusResponse;
  index: GetIndexStatusResponse;
  idle: boolean;
}

export async function getStatus(
  peers: Peers,
  { flush, waitMs }: GetStatusRequest,
  configuredSeeds: string[],
): Promise<GetStatusResponse> {
  // Work moves from the index back to the frontier as links, so one reading can miss it in flight.
  const first = await read(peers, flush, waitMs);
  const last = first.idle ? await read(peers, flush, 0) : first;
  const finished = last.idle && last.frontier.visits === first.frontier.visits;

  const [policy, { warnings }] = await Promise.all([
    currentPolicy(peers),
    peers.store.watchRepository({}, peers.options()),
  ]);
  const configured = configuredSeeds
    .flatMap((seed) => normaliseUrl(seed) ?? [])
    .filter((seed) => !isBanned(policy, seed));
  return {
    frontier: last.frontier,
    index: { ...last.index, warnings: [...warnings, ...last.index.warnings] },
    seeds: [...new Set([...policy.seeds, ...configured])],
    finished,
    bans: policy.bans,
  };
}

/** The frontier comes first: whatever it counts as done is in the repository by then. */
async function read(peers: Peers, flush: boolean, waitMs: number): Promise<Reading> {
  const frontier = await peers.frontier.getFrontierStatus({}, peers.options());
  const empty = frontier.due === 0 && frontier.leased === 0;
  const index = await peers.master.getIndexStatus(empty ? { flush, waitMs } : {}, peers.options());
  return { frontier, index, idle: empty && index.caughtUp && index.ranked && !index.rebuilding };
}
