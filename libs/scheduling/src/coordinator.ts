import type { Config } from '@cooper/config';
import type {
  ExchangeLinksRequest,
  GetIndexStatusResponse,
  Policy,
  RepositoryFile,
} from '@cooper/protos';
import { type Catalog, openCatalog, Publisher } from '@cooper/publication';
import { type Logger, Notifier, RpcError, status } from '@cooper/rpc';
import { FenceError, type Volume } from '@cooper/storage';
import { Builder } from './builder.ts';
import type { StoreListener } from './follow-store.ts';
import { Housekeeping } from './housekeeping.ts';
import { LinkExchange } from './link-exchange.ts';
import { Recovery } from './recovery.ts';
import { Release } from './release.ts';
import { TaskBoard } from './task-board.ts';
import { Warnings } from './warnings.ts';
import type { Surroundings } from './workshop.ts';

/** Events drive the work. The tick only lets leases lapse and held batches fall due. */
const TICK_MS = 50;

export interface CoordinatorOptions extends Pick<Surroundings, 'observeLag'> {
  config: Config;
  volume: Volume;
  log: Logger;
  /** Has the resolver start an empty links database, and gives its epoch. */
  resetLinks: () => Promise<string>;
  /** Called where another master has published. */
  onFenced: (error: FenceError) => void;
}

/** The master without its network: turns what the storeserver reports into manifests. */
export class Coordinator implements StoreListener {
  readonly board = new TaskBoard(() => this.#wake());
  readonly links = new LinkExchange();
  /** Notified after every step. */
  readonly stepped = new Notifier();
  readonly #surroundings: Surroundings;
  readonly #publisher: Publisher;
  readonly #release: Release;
  readonly #warnings: Warnings;
  readonly #housekeeping: Housekeeping;
  readonly #recovery: Recovery;
  readonly #damaged: boolean;
  readonly #ticker: NodeJS.Timeout;
  /** Absent until the storeserver has answered. */
  #builder?: Builder;
  #woken = false;
  #policyVersion = 0;
  #closed = false;

  /** Throws `NewerFormatError`. */
  constructor(private readonly options: CoordinatorOptions) {
    const { config, volume, log, observeLag } = options;
    const { board, links } = this;
    const note = (warning: string): void => this.#warnings.note(warning);
    const opened = openCatalog(volume);
    this.#surroundings = {
      config,
      volume,
      board,
      links,
      note,
      observeLag,
      wake: () => this.#wake(),
    };
    this.#warnings = new Warnings(log);
    this.#publisher = new Publisher(volume, opened);
    this.#release = new Release(this.#publisher);
    this.#housekeeping = new Housekeeping(this.#surroundings);
    this.#recovery = new Recovery(note, () => this.rebuild());
    this.#damaged = opened.damage.length > 0;
    for (const damage of opened.damage)
      note(`${damage}. The index is rebuilt from the repository.`);
    this.#ticker = setInterval(() => this.#step(), TICK_MS);
  }

  /** The catalog that serves. */
  get catalog(): Catalog {
    return this.#publisher.catalog;
  }

  /** False until the storeserver has answered. */
  get started(): boolean {
    return this.#builder !== undefined;
  }

  onStore(policy: Policy | null, listing?: RepositoryFile[]): void {
    if (!this.#builder && policy && listing) {
      this.#builder = new Builder(this.#surroundings, this.#publisher, policy, listing);
      if (this.#damaged) this.#builder.rebuild();
    }
    if (policy) this.#builder?.onPolicy(policy);
    if (listing) this.#builder?.onListing(listing);
    this.#wake();
  }

  onResolver(request: ExchangeLinksRequest): void {
    this.#started.onEpoch(request.epoch);
    this.links.accept(request);
    this.#wake();
  }

  /** Remakes the links database and the index. Fails as `resetLinks` does. */
  async rebuild(): Promise<void> {
    this.#started.onEpoch(await this.options.resetLinks());
    this.#wake();
  }

  mergeAll(): void {
    this.#started.pipeline.merging.mergeAll();
    this.#wake();
  }

  /** Publishes what can be, and hurries the rest where `flush` is set. */
  catchUp(flush: boolean): void {
    if (flush) this.#builder?.flush.request();
    this.#step(true);
  }

  status(): GetIndexStatusResponse {
    const { pipeline, repositoryBytes } = this.#started;
    const { generation, current, swapping, catalog } = this.#publisher;
    const fetched = catalog.segments.filter(({ files }) => !files.unfetched);
    const { bytes, lagMs } = pipeline.mapping.ledger.pending;
    const caughtUp =
      current && !pipeline.replacing && !pipeline.failure && pipeline.mapping.settled;
    return {
      generation,
      documents: fetched.reduce((sum, { live }) => sum + live, 0),
      segments: catalog.segments.length,
      repositoryBytes,
      indexBytes: catalog.segments.reduce((sum, segment) => sum + segment.bytes, 0),
      pendingBytes: bytes,
      lagMs,
      caughtUp,
      ranked: caughtUp && pipeline.ranked,
      warnings: this.#warnings.all,
      policyVersion: this.#policyVersion,
      rebuilding: pipeline.replacing || swapping,
      merging: pipeline.merging.active,
    };
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#ticker);
    this.board.withdraw();
    this.links.withdraw();
    for (const catalog of this.#builder?.catalogs ?? [this.catalog]) catalog.close();
  }

  get #started(): Builder {
    if (this.#builder) return this.#builder;
    throw new RpcError(status.UNAVAILABLE, 'The master has not heard from the storeserver yet.');
  }

  #wake(): void {
    if (this.#woken) return;
    this.#woken = true;
    setImmediate(() => {
      this.#woken = false;
      this.#step();
    });
  }

  #step(urgent = false): void {
    const builder = this.#builder;
    if (!builder || this.#closed) return;
    try {
      this.#recovery.advance(builder);
      this.board.dispatch();
      builder.advance();
      this.#release.advance(urgent || builder.pipeline.ranked);
      if (this.#publisher.current)
        this.#policyVersion = builder.enforcedVersion ?? this.#policyVersion;
      this.#housekeeping.advance(builder.catalogs, builder.pipeline.busySince);
    } catch (error) {
      if (!(error instanceof FenceError)) return this.#warnings.note((error as Error).message);
      this.close();
      return this.options.onFenced(error);
    }
    const { trouble } = builder.pipeline.merging;
    this.#warnings.setConditions([this.#release.trouble, trouble, ...this.board.troubles]);
    this.stepped.notify();
  }
}
