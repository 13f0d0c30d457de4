import { abandoned, type Visit } from '@cooper/fetch';
import { type Client, Notifier, runLoop, type ServiceContext } from '@cooper/rpc';
import type { ConnectionQueues } from './connection-queues.ts';
import type { HeldLeases } from './held-leases.ts';

const BATCH_BYTES = 4 * 2 ** 20;
/** With this much undelivered, the crawler takes no more leases. */
const FULL_BYTES = 12 * 2 ** 20;
/** How long a batch may gather, while the connections have leases lined up anyway. */
const GATHER_MS = 25;
const REVIEW_MS = 200;
const FAREWELL_MS = 1000;

function sizeOf({ page, report }: Visit): number {
  const body = (page ?? report.page)?.body?.length ?? 0;
  return 2000 + body + (report.robots?.length ?? 0) + 100 * (report.entries?.length ?? 0);
}

/** The first visits of a queue that fit one call. */
function batchOf(queue: Visit[]): Visit[] {
  let bytes = 0;
  const last = queue.findIndex((visit) => (bytes += sizeOf(visit)) >= BATCH_BYTES);
  return queue.slice(0, last < 0 ? undefined : last + 1);
}

const tokenOf = ({ report }: Visit): number => Number(report.token);

/**
 * Takes finished visits to the storeserver, then to the url-server, and renews leases on the way.
 * A batch is whatever gathered during the last call, so a lone page waits for nothing.
 */
export class Delivery {
  readonly #toStore: Visit[] = [];
  readonly #toReport: Visit[] = [];
  readonly #storable = new Notifier();
  readonly #reportable = new Notifier();
  readonly #stopping = new AbortController();
  readonly #store: Client<'StoreService'>;
  readonly #frontier: Client<'UrlServerService'>;
  readonly #loops: Promise<unknown>;
  readonly #reviewer: NodeJS.Timeout;
  #toRenew: number[] = [];
  #bytes = 0;

  constructor(
    { client, log }: ServiceContext,
    readonly leases: HeldLeases,
    readonly queues: ConnectionQueues,
    readonly onDelivered: () => void,
  ) {
    const { signal } = this.#stopping;
    this.#store = client('StoreService');
    this.#frontier = client('UrlServerService');
    this.#loops = Promise.all([
      runLoop('storing pages', log, signal, () => this.#storeSome(signal)),
      runLoop('reporting visits', log, signal, () => this.#reportSome(signal)),
    ]);
    this.#reviewer = setInterval(() => {
      this.#toRenew = leases.review(performance.now());
      if (this.#toRenew.length > 0) this.#reportable.notify();
    }, REVIEW_MS);
  }

  get full(): boolean {
    return this.#bytes >= FULL_BYTES;
  }

  add(visit: Visit): void {
    this.#bytes += sizeOf(visit);
    (visit.page ? this.#toStore : this.#toReport).push(visit);
    (visit.page ? this.#storable : this.#reportable).notify();
  }

  /** Makes one last try at what is left. A lease that is not reported lapses by itself. */
  async stop(): Promise<void> {
    clearInterval(this.#reviewer);
    this.#stopping.abort();
    await this.#loops;
    const signal = AbortSignal.timeout(FAREWELL_MS);
    if (this.#toStore.length > 0) await this.#storeSome(signal).catch(() => {});
    for (const { report, answeredAt } of this.#toStore) {
      this.#toReport.push(abandoned(report, answeredAt));
    }
    if (this.#toReport.length > 0) await this.#reportSome(signal).catch(() => {});
  }

  async #storeSome(signal: AbortSignal): Promise<void> {
    if (this.#toStore.length === 0) {
      await this.#storable.wait(Infinity, signal);
      return;
    }
    await this.queues.untilEmpty(GATHER_MS, signal);
    const batch = batchOf(this.#toStore);
    const pages = batch.flatMap((visit) => (this.leases.has(tokenOf(visit)) && visit.page) || []);
    if (pages.length > 0) await this.#store.store({ pages }, { signal });
    this.#toReport.push(...this.#toStore.splice(0, batch.length));
    this.#reportable.notify();
  }

  async #reportSome(signal: AbortSignal): Promise<void> {
    if (this.#toReport.length === 0 && this.#toRenew.length === 0) {
      await this.#reportable.wait(Infinity, signal);
      return;
    }
    await this.queues.untilEmpty(GATHER_MS, signal);
    const now = performance.now();
    const batch = batchOf(this.#toReport);
    const renew = this.#toRenew.splice(0);
    // The page of a lapsed lease was not stored, so its report must not say that it was.
    const reports = batch
      .filter((visit) => this.leases.has(tokenOf(visit)))
      .map(({ report, answeredAt }) => ({ ...report, ageMs: now - answeredAt }));
    const { lapsed } = await this.#frontier.reportVisits({ reports, renew }, { signal });
    this.leases.release(batch.map(tokenOf));
    this.leases.renew(renew, now);
    this.leases.lapse(lapsed);
    for (const visit of this.#toReport.splice(0, batch.length)) this.#bytes -= sizeOf(visit);
    this.onDelivered();
  }
}
