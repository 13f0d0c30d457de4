import type {
  GetFrontierStatusResponse,
  LeaseUrlsRequest,
  ListDiscoveriesResponse,
  Policy,
  ReportVisitsRequest,
  ScheduleVisitsRequest,
  Sighting,
} from '@cooper/protos';
import { Database } from '@cooper/sqlite';
import { Admission } from './admission.ts';
import { Core } from './core.ts';
import { FeedCursor } from './feed-cursor.ts';
import { Intake } from './intake.ts';
import { Leases } from './leases.ts';
import { Orders } from './orders.ts';
import type { Shipment } from './outbox.ts';
import { Overview } from './overview.ts';
import { scheduleVisits } from './recrawl.ts';
import { Review } from './review.ts';
import { RobotsBook } from './robots-book.ts';
import { SCHEMA } from './schema.ts';
import type { Settings } from './scope.ts';
import { Visits } from './visits.ts';

export interface FrontierOptions {
  /** The SQLite file. */
  path: string;
  settings: Settings;
  /** In normal form. */
  seeds: string[];
  /** Whole milliseconds since the Unix epoch. */
  now?: () => number;
}

export interface FeedPlace {
  epoch: string;
  cursor: number;
}

/** The frontier's parts, as they follow from its database. */
class Assembly {
  readonly feed: FeedCursor;
  readonly admission: Admission;
  readonly orders: Orders;
  readonly intake: Intake;
  readonly review: Review;
  readonly leases: Leases;
  readonly overview: Overview;
  /** Undefined until the first policy has been applied. */
  policyVersion: number | undefined;

  constructor(readonly core: Core) {
    this.feed = new FeedCursor(core.database);
    this.admission = new Admission(core);
    this.orders = new Orders(core, this.admission, this.feed);
    this.intake = new Intake(core, this.admission, this.orders, this.feed);
    this.review = new Review(core);
    const robots = new RobotsBook(core, this.admission);
    const visits = new Visits(core, this.admission, this.orders, this.review);
    this.leases = new Leases(core, robots, visits);
    this.overview = new Overview(core, robots, this.review);
  }
}

/**
 * What to fetch next, and what came of it. Every call is one transaction. One that throws, as on a
 * full disk, changes nothing on disk, voids all leases, and needs the policy to be applied again.
 */
export class Frontier {
  /** Visits reported since it was opened. */
  visits = 0;
  readonly #database: Database;
  #parts: Assembly;

  /** Throws a `UserError` for a file that is newer or unusable, or SQLite's error for damage. */
  constructor(readonly options: FrontierOptions) {
    this.#database = new Database(options.path, SCHEMA);
    this.#parts = this.#assemble();
  }

  get policyVersion(): number | undefined {
    return this.#parts.policyVersion;
  }

  /** Where to read the resolver's feed from, and whether its end is still to be reached. */
  get feed(): Readonly<FeedCursor['place']> {
    return this.#parts.feed.place;
  }

  get overview(): Overview {
    return this.#parts.overview;
  }

  /** Must come before anything else. A policy that is no newer than the last does nothing. */
  applyPolicy(policy: Policy): void {
    if (policy.version <= (this.policyVersion ?? -1)) return;
    this.#change(({ orders }) => orders.apply(policy, this.options.seeds));
    this.#parts.policyVersion = policy.version;
  }

  /** Does nothing unless the response is to a request from the frontier's present place. */
  takeDiscoveries(from: FeedPlace, response: ListDiscoveriesResponse): void {
    const { epoch, cursor } = this.feed;
    if (from.epoch !== epoch || from.cursor !== cursor || this.policyVersion === undefined) return;
    this.#change(({ intake }) => intake.takeDiscoveries(response));
  }

  /** URLs that wait for `takeDocIds`. */
  unresolved(): Sighting[] {
    return this.#parts.intake.unresolved();
  }

  takeDocIds(sightings: Sighting[], docIds: number[]): void {
    this.#change(({ intake }) => intake.takeDocIds(sightings, docIds));
  }

  lease(request: LeaseUrlsRequest): ReturnType<Leases['grant']> {
    return this.#change(({ orders, leases }) => {
      orders.retryFailedSeeds();
      return leases.grant(request);
    });
  }

  /** Returns the tokens that could not be renewed. */
  report({ reports, renew }: ReportVisitsRequest): number[] {
    this.visits += reports.length;
    return this.#change(({ leases }) => {
      for (const report of reports) leases.take(report);
      return leases.renew(renew);
    });
  }

  /** Takes back lapsed leases, and says whether there were any. Call it about once a second. */
  expireLeases(): boolean {
    return this.#change(({ leases }) => leases.expire());
  }

  scheduleVisits(request: ScheduleVisitsRequest): number {
    return this.#change(({ core, leases }) => scheduleVisits(core, leases, request));
  }

  /** Records for the storeserver. The same come again until `shipped`. */
  nextShipment(): Shipment | undefined {
    return this.#parts.core.outbox.peek();
  }

  shipped({ receipt }: Shipment): void {
    this.#change(({ core }) => core.outbox.acknowledge(receipt));
  }

  status(): GetFrontierStatusResponse {
    const { overview, leases, orders } = this.#parts;
    const { due, ...counts } = overview.counts();
    return {
      ...counts,
      // An unread feed may hold anything.
      due: Math.max(due - leases.rows, Number(this.feed.more)),
      leased: leases.size,
      visits: this.visits,
      failedSeeds: overview.failedSeeds(orders.seeds),
      warnings: overview.warnings(),
    };
  }

  close(): void {
    try {
      this.#database.checkpoint();
    } catch {
      // With no room for that, the next start reads the write-ahead log.
    }
    this.#database.close();
  }

  #assemble(): Assembly {
    const { settings, now = Date.now } = this.options;
    return new Assembly(new Core(this.#database, settings, now));
  }

  #change<T>(work: (parts: Assembly) => T): T {
    const parts = this.#parts;
    try {
      return this.#database.transaction(() => {
        const result = work(parts);
        parts.admission.endBatch();
        parts.review.run();
        return result;
      });
    } catch (error) {
      this.#parts = this.#assemble();
      throw error;
    }
  }
}
