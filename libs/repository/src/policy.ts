import type { Order, Policy } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { listRepository } from './files.ts';
import { readRecordHeads } from './read-records.ts';

type Target = Pick<Order, 'url' | 'prefix'>;

/** Whether an order for `outer` applies to every URL that `inner` stands for. */
export function covers(outer: Target, inner: Target): boolean {
  return outer.prefix ? inner.url.startsWith(outer.url) : !inner.prefix && inner.url === outer.url;
}

/** Folds orders, oldest first, into the policy in force. */
export class OrderBook {
  #version = 0;
  readonly #seeds = new Set<string>();
  #bans: Order[] = [];
  #credentialsUsed = false;
  #policy: Policy | undefined;

  /** The same object until the next order. */
  get policy(): Policy {
    this.#policy ??= {
      version: this.#version,
      // A banned site's seed is only hidden, so that lifting the ban brings it back.
      seeds: [...this.#seeds].filter((seed) => !this.#bans.some((ban) => bansSite(ban, seed))),
      bans: [...this.#bans],
      credentialsUsed: this.#credentialsUsed,
    };
    return this.#policy;
  }

  /** False for an order that would leave all as it is, and so need not be stored. */
  isChangedBy(order: Order): boolean {
    switch (order.kind) {
      case 'ORDER_KIND_ADD_SEED':
        return !this.#seeds.has(order.url);
      case 'ORDER_KIND_BAN':
        return !this.#bans.some((ban) => covers(ban, order));
      case 'ORDER_KIND_LIFT_BAN':
        return this.#bans.some((ban) => covers(order, ban));
      default:
        return !this.#credentialsUsed;
    }
  }

  apply(order: Order): void {
    this.#policy = undefined;
    this.#version = Math.max(this.#version, order.version);
    if (order.kind === 'ORDER_KIND_ADD_SEED') this.#seeds.add(order.url);
    else if (order.kind === 'ORDER_KIND_BAN') this.#bans.push(order);
    else if (order.kind === 'ORDER_KIND_MARK_CREDENTIALS') this.#credentialsUsed = true;
    else this.#bans = this.#bans.filter((ban) => !covers(order, ban));
  }
}

/** A ban on only some pages of a seed's folder leaves the seed, since it sets the scope. */
function bansSite(ban: Order, seed: string): boolean {
  if (!ban.prefix || !seed.startsWith(ban.url)) return false;
  return seed === ban.url || new URL('.', seed).href.startsWith(ban.url);
}

/** Replays every order on the volume. Throws `NewerFormatError`. */
export function readOrders(volume: Volume): { book: OrderBook; damage: string[] } {
  const records = listRepository(volume, ['orders']).flatMap(({ name, length }) => [
    ...readRecordHeads(volume, name, 0, length),
  ]);
  const book = new OrderBook();
  const orders = records.flatMap(({ order }) => order ?? []);
  for (const order of orders.sort((a, b) => a.version - b.version)) book.apply(order);
  return { book, damage: records.flatMap(({ damage }) => damage ?? []) };
}

/** The orders in force, for callers with no storeserver to ask. */
export function readPolicy(volume: Volume): Policy {
  return readOrders(volume).book.policy;
}

type Bans = Pick<Policy, 'bans'>;

const indexes = new WeakMap<Order[], { byUrl: Map<string, Order>; prefixes: Order[] }>();

/** The ban that covers a URL. The list of bans is indexed on first use and must not change. */
export function findBan({ bans }: Bans, url: string): Order | undefined {
  if (bans.length === 0) return undefined;
  let index = indexes.get(bans);
  if (!index) {
    const byUrl = new Map(bans.map((ban) => [ban.url, ban]));
    index = { byUrl, prefixes: bans.filter((ban) => ban.prefix) };
    indexes.set(bans, index);
  }
  return index.prefixes.find((ban) => url.startsWith(ban.url)) ?? index.byUrl.get(url);
}

export function isBanned(policy: Bans, url: string): boolean {
  return findBan(policy, url) !== undefined;
}
