import type { RepositoryFile } from '@cooper/protos';
import type { Catalog } from '@cooper/publication';
import { Batching } from './batching.ts';
import { Mapping } from './mapping.ts';
import { Merging, type Pace } from './merging.ts';
import { Relinking } from './relinking.ts';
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
  /** For a rebuild: what the repository held when it began, until all of that is done. */
  #target?: RepositoryFile[];
  #analysesAtTarget = 0;

  /** `replacing` is true for a catalog that is made beside the one that serves. */
  constructor(
    surroundings: Surroundings,
    readonly catalog: Catalog,
    listing: RepositoryFile[],
    public replacing: boolean,
  ) {
    this.#target = replacing ? listing : undefined;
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

  /** Whether a replacement holds, ranked, all that was stored when it began. */
  get mayReplace(): boolean {
    return !this.#target && !this.#awaitsRanks && this.#relinking.current;
  }

  /** Starts whatever can start. `flush` says that someone waits, and expects no more pages. */
  advance(flush: boolean): void {
    if (this.failure) return;
    this.#flush = flush;
    const { links } = this.#shop;
    const hurried = flush || this.replacing;
    this.mapping.advance();
    const { unparsedBytes } = this.mapping;
    this.#batching.advance(unparsedBytes, hurried && unparsedBytes === 0);
    if (this.#target && this.mapping.ledger.hasPassed(this.#target)) {
      this.#target = undefined;
      this.#analysesAtTarget = links.analyses;
    }

    links.moreComing = unparsedBytes > 0;
    links.want((hurried && unparsedBytes === 0) || this.#awaitsRanks);
    this.#relinking.advance();
    this.merging.advance(this.#pace(hurried && !this.ranked));
  }

  /** An analysis that is about to be replaced is not worth spreading over the segments. */
  get #ranksAreComing(): boolean {
    if (this.replacing) return this.#target !== undefined || this.#awaitsRanks;
    return this.#flush && !(this.#shop.links.current && this.mapping.unparsedBytes === 0);
  }

  /** While pages arrive no analysis is current, but the second from now covers all before now. */
  get #awaitsRanks(): boolean {
    const { links } = this.#shop;
    const covered = links.current || links.analyses >= this.#analysesAtTarget + 2;
    return this.replacing && !this.#target && !covered;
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
