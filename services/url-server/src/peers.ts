import type { Frontier } from '@cooper/frontier';
import { type Client, Notifier, RpcError, runLoop, type ServiceContext, status } from '@cooper/rpc';

const POLL_MS = 20_000;
/** A status does not wait longer than this for a long feed to be read. */
const CATCH_UP_MS = 2000;

/** Keeps the frontier in step with the storeserver and the resolver. */
export class Peers {
  /** Notified whenever the frontier may have more to lease. */
  readonly work = new Notifier();
  readonly #chores = new Notifier();
  readonly #store: Client<'StoreService'>;
  readonly #resolver: Client<'UrlResolverService'>;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<unknown>;
  /** Ends the long polls, whose questions a change to the frontier has put out of date. */
  #feedPoll: { cursor: number; abort: AbortController } | undefined;
  #policyPoll: AbortController | undefined;
  #epochConfirmed = false;

  constructor(
    { client, log }: ServiceContext,
    readonly frontier: Frontier,
  ) {
    const { signal } = this.#stopping;
    this.#store = client('StoreService');
    this.#resolver = client('UrlResolverService');
    this.#loops = Promise.all([
      runLoop('following orders', log, signal, () => this.#followPolicy()),
      runLoop('reading discoveries', log, signal, () => this.#followFeed()),
      runLoop('resolving URLs', log, signal, () => this.#resolve()),
      runLoop('logging outcomes', log, signal, () => this.#ship()),
    ]);
  }

  /** False while a lease might go against a ban, or carry a docID that is no longer good. */
  get inStep(): boolean {
    return this.#epochConfirmed && this.frontier.policyVersion !== undefined;
  }

  /** Runs a change to the frontier, then wakes whatever it may have given work to. */
  change<T>(work: () => T, { leasable = true } = {}): T {
    try {
      return work();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'SQLITE_FULL') throw error;
      const message = `The disk of ${this.frontier.options.path} is full, so the crawl is paused`;
      throw new RpcError(status.RESOURCE_EXHAUSTED, message);
    } finally {
      if (this.frontier.policyVersion === undefined) this.#policyPoll?.abort();
      if (this.frontier.feed.cursor < (this.#feedPoll?.cursor ?? 0)) this.#feedPoll?.abort.abort();
      this.#chores.notify();
      if (leasable) this.work.notify();
    }
  }

  /** Reads the orders and discoveries made before the call. Rejects where a peer is down. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + CATCH_UP_MS;
    await this.#readPolicy(0, signal);
    do await this.#readFeed(0, signal);
    while (this.frontier.feed.more && performance.now() < deadline);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#policyPoll?.abort();
    this.#feedPoll?.abort.abort();
    await this.#loops;
  }

  async #followPolicy(): Promise<void> {
    if (this.frontier.policyVersion === undefined)
      return this.#readPolicy(0, this.#stopping.signal);
    const { signal } = (this.#policyPoll = new AbortController());
    await this.#readPolicy(POLL_MS, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  async #readPolicy(waitMs: number, signal: AbortSignal): Promise<void> {
    const version = this.frontier.policyVersion;
    const { policy } = await this.#store.watchPolicy({ version, waitMs }, { signal });
    if (policy && policy.version !== this.frontier.policyVersion) {
      this.change(() => this.frontier.applyPolicy(policy));
    }
  }

  async #followFeed(): Promise<void> {
    if (this.frontier.policyVersion === undefined) return this.#idle();
    const { cursor, more } = this.frontier.feed;
    const abort = new AbortController();
    this.#feedPoll = { cursor, abort };
    try {
      await this.#readFeed(more || !this.#epochConfirmed ? 0 : POLL_MS, abort.signal);
    } catch (error) {
      if (abort.signal.aborted) return;
      this.#epochConfirmed = false;
      throw error;
    } finally {
      this.#feedPoll = undefined;
    }
  }

  async #readFeed(waitMs: number, signal: AbortSignal): Promise<void> {
    const { epoch, linksEpoch, cursor, more } = this.frontier.feed;
    const response = await this.#resolver.listDiscoveries({ epoch, cursor, waitMs }, { signal });
    const sameEpochs = response.epoch === epoch && response.linksEpoch === linksEpoch;
    if (sameEpochs && response.cursor === cursor && !more && this.#epochConfirmed) return;
    this.change(() => {
      this.frontier.takeDiscoveries({ epoch, cursor }, response);
      this.#epochConfirmed = this.frontier.feed.epoch === response.epoch;
    });
  }

  async #resolve(): Promise<void> {
    const sightings = this.inStep ? this.frontier.unresolved() : [];
    if (sightings.length === 0) return this.#idle();
    const { epoch } = this.frontier.feed;
    const { signal } = this.#stopping;
    const { docIds } = await this.#resolver.resolve({ sightings }, { signal });
    if (epoch !== this.frontier.feed.epoch) return;
    this.change(() => this.frontier.takeDocIds(sightings, docIds));
  }

  async #ship(): Promise<void> {
    const shipment = this.frontier.nextShipment();
    if (shipment === undefined) return this.#idle();
    const { pages, log } = shipment;
    await this.#store.store({ pages, log }, { signal: this.#stopping.signal });
    this.change(() => this.frontier.shipped(shipment), { leasable: false });
  }

  async #idle(): Promise<void> {
    await this.#chores.wait(Infinity, this.#stopping.signal);
  }
}
