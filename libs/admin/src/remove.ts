import type { Order, Policy, RemoveRequest, RemoveResponse } from '@cooper/protos';
import { covers } from '@cooper/repository';
import { pause, RpcError, status } from '@cooper/rpc';
import { currentPolicy, type Peers } from './peers.ts';

const POLL_MS = 20;

type Target = Pick<Order, 'url' | 'prefix'>;

/** Bans or lifts a ban, and waits until the published index shows it. */
export async function remove(peers: Peers, request: RemoveRequest): Promise<RemoveResponse> {
  const { undo } = request;
  const before = await currentPolicy(peers);
  const target = undo ? banToLift(before, request) : { url: request.url, prefix: request.prefix };
  const pagesBefore = await countPages(peers, target);

  const kind = undo ? 'ORDER_KIND_LIFT_BAN' : 'ORDER_KIND_BAN';
  await peers.store.store({ orders: [{ ...target, kind }] }, peers.options());
  const after = await currentPolicy(peers);
  while ((await peers.master.getIndexStatus({}, peers.options())).policyVersion < after.version) {
    await pause(POLL_MS);
    peers.options().signal?.throwIfAborted();
  }

  const pagesAfter = await countPages(peers, target);
  // Compaction may have erased the stored copies, and those that remain may be stale.
  if (undo) await peers.frontier.scheduleVisits(target, peers.options());
  const [more, fewer] = undo ? [after, before] : [before, after];
  const kept = new Set(fewer.seeds);
  return {
    pages: Math.max(0, undo ? pagesAfter - pagesBefore : pagesBefore - pagesAfter),
    seeds: more.seeds.filter((seed) => !kept.has(seed)),
    pagesBelow: undo || target.prefix ? 0 : await countPages(peers, { ...target, prefix: true }),
  };
}

/** A ban is lifted by the URL that it was given with, whether or not that is called a prefix. */
function banToLift({ bans }: Policy, { url, prefix }: RemoveRequest): Target {
  const target = { url, prefix: prefix || bans.some((ban) => ban.prefix && ban.url === url) };
  const wider = bans.find((ban) => covers(ban, target) && !covers(target, ban));
  if (wider) {
    throw new RpcError(
      status.FAILED_PRECONDITION,
      `${url} was removed with everything under ${wider.url}. Undo that instead.`,
    );
  }
  if (bans.some((ban) => covers(target, ban))) return target;
  throw new RpcError(status.NOT_FOUND, `${url} has not been removed, so there is nothing to undo.`);
}

async function countPages({ master, options }: Peers, target: Target): Promise<number> {
  return (await master.findDocuments(target, options())).count;
}
