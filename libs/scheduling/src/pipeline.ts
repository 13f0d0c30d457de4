import type { RepositoryFile } from '@cooper/protos';
import type { Catalog } from '@cooper/publication';
import { Batching } from './batching.ts';
import { Mapping } from './mapping.ts';
import { Merging, type Pace } from './merging.ts';
import { Relinking } from './relinking.ts';
import { SwapGate } from './swap-gate.ts';
import type { Surroundings, Workshop } from './workshop.ts';

/** With no new page for this long, small segments are folded together. */
const IDLE_MS = 2000;

/**
 * Brings one catalog up to the repository's end, from the progress that it records. All else here
 * is in memory, so the cure for any failure is a new pipeline.
 */
export class Pipeline {
  readonly mapping: Mapping;
  readonly merging: Merging;
  /** The first thing that went wrong. */
  failure?: { error: Error; at: number };
  readonly #shop: Workshop;
  readonly #batching: Batching;
  readonly #relinking: Relinking;
  /** When each piece of background work began, oldest first. */
  readonly #activities = new Set<{ since: number }>();
  #flush = false;
  #busyAt = performance.now();
  /** Present until a replacement has taken over. */
  #gate?: SwapGate;

  /** `replacing` is true for a catalog that is made beside the one that serves. */
  constructor(
    surroundings: Surroundings,
    readonly catalog: Catalog,
    listing: RepositoryFile[],
    replacing: boolean,
  ) {
    this.#gate = replacing ? new SwapGate(listing) : undefined;
    this.#shop = {
      ...surroundings,
      catalog,
      spawn: (work) => this.#spawn(work),
      analysis: () => (this.#ranksAreComing ? '' : surroundings.links.analysis),
    };
    this.#batching = new Batching(this.#shop);
    this.mapping = new Mapping(this.#shop, this.#batching);
    this.merging = new Merging(this.#shop);
    this.#relinking = new Relinking(this.#shop);
    this.mapping.follow(listing);
  }

  /** When the oldest unfinished work began, in milliseconds since the Unix epoch. */
  get busySince(): number | undefined {
    const [oldest] = this.#activities;
    return oldest?.since;
  }

  get ranked(): boolean {
    const { links } = this.#shop;
    return (
      this.mapping.settled && links.current && this.#relinking.current && !this.merging.overdue
    );
  }

  get replacing(): boolean {
    return this.#gate !== undefined;
  }

  /** True once, when a replacement holds, ranked, all that was stored when it began. */
  takeOver(): boolean {
    const analysis = this.#gate?.analysis;
    if (analysis === undefined || !this.#relinking.hasReached(analysis)) return false;
    this.#gate = undefined;
    return true;
  }

  /** Starts whatever can start. `flush` says that someone waits, and expects no more pages. */
  advance(flush: boolean): void {
    if (this.failure) return;
    this.#flush = flush;
    const { links } = this.#shop;
    const gate = this.#gate;
    this.mapping.advance();
    gate?.advance(this.mapping.ledger, links);

    const { unparsedBytes } = this.mapping;
    const parsed = unparsedBytes === 0;
    this.#batching.advance(unparsedBytes, parsed && (flush || gate?.indexed === false));
    links.moreComing = !parsed;
    links.want(gate ? gate.indexed && gate.analysis === undefined : flush && parsed);
    this.#relinking.advance();
    this.merging.advance(this.#pace(this.replacing || (flush && !this.ranked)));
  }

  /** An analysis that is about to be replaced is not worth spreading over the segments. */
  get #ranksAreComing(): boolean {
    if (this.#gate) return this.#gate.analysis === undefined;
    return this.#flush && !(this.#shop.links.current && this.mapping.unparsedBytes === 0);
  }

  #pace(hurried: boolean): Pace {
    const now = performance.now();
    if (hurried || !this.mapping.settled) this.#busyAt = now;
    if (hurried || this.#batching.clock.inBurst(now)) return 'pressed';
    return now - this.#busyAt > IDLE_MS ? 'idle' : 'steady';
  }

  #spawn(work: () => Promise<void>): void {
    const activity = { since: Date.now() };
    this.#activities.add(activity);
    void work()
      .catch((error: Error) => (this.failure ??= { error, at: performance.now() }))
      .finally(() => {
        this.#activities.delete(activity);
        this.#shop.wake();
      });
  }
}
