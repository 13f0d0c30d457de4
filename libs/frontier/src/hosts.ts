import type { Database } from '@cooper/sqlite';
import TinyQueue from 'tinyqueue';
import { Pace } from './pace.ts';
import type { Settings } from './scope.ts';
import type { Verdict } from './url-row.ts';

/** A crawl waits this long for a host that asks for rest, and otherwise ends without it. */
const LONGEST_AWAITED_REST_MS = 120_000;

/** A request for a host's robots.txt, made of whichever host its redirects have led to. */
export interface Errand {
  owner: Host;
  url: string;
  hops: number;
}

export class Host {
  /** False once its queue has been found empty. */
  hasWork = false;
  /** About the priority of the first in its queue. */
  best = Infinity;
  /** The ids of its leased rows. */
  leased: readonly number[] = [];
  readonly errands: Errand[] = [];
  /** When its robots.txt was read. Zero where it must be read again. */
  robotsAt = 0;
  awaitingRobots = false;
  robotsFailures = 0;
  /** Failed requests in a row, and the time of the first. */
  failures = 0;
  failingSince = 0;
  /** Set while whatever comes due fails without a request. */
  closed: (Verdict & { until: number }) | undefined;
  /** Times closed since it last answered. */
  closures = 0;
  /** Its place in the queue of hosts. Any other entry for it is out of date. */
  turn: Turn | undefined;

  constructor(
    readonly id: number,
    readonly origin: string,
    readonly pace: Pace,
  ) {}
}

interface Turn {
  host: Host;
  at: number;
  /** The order among hosts whose time has come. */
  rank: number;
}

interface HostRow {
  id: number;
  origin: string;
  robotsAt: number;
  crawlDelay: number;
  restUntil: number;
  due: number;
}

/** Every host, and the order in which they get their turns. Only their queues stay on disk. */
export class Hosts {
  readonly #byOrigin = new Map<string, Host>();
  readonly #byId: Host[] = [];
  readonly #waiting = new TinyQueue<Turn>([], (a, b) => a.at - b.at);
  readonly #ready = new TinyQueue<Turn>([], (a, b) => a.rank - b.rank || a.at - b.at);

  constructor(
    readonly database: Database,
    readonly settings: Settings,
    readonly now: () => number,
  ) {
    for (const row of database.all<HostRow>('SELECT * FROM hosts')) {
      const host = this.#create(row.id, row.origin);
      host.robotsAt = row.robotsAt;
      host.pace.crawlDelayMs = row.crawlDelay;
      host.pace.restUntil = row.restUntil;
      if (row.due > 0) this.wake(host);
    }
  }

  get size(): number {
    return this.#byOrigin.size;
  }

  all(): Iterable<Host> {
    return this.#byOrigin.values();
  }

  byId(id: number): Host {
    return this.#byId[id];
  }

  find(origin: string): Host | undefined {
    return this.#byOrigin.get(origin);
  }

  /** Adds the host if it is new. */
  at(origin: string): Host {
    const sql = 'INSERT INTO hosts (origin) VALUES (?)';
    return this.find(origin) ?? this.#create(this.database.run(sql, origin).id, origin);
  }

  /** Notes that a URL has joined a host's queue. */
  wake(host: Host, priority = 0): void {
    if (host.hasWork && priority >= host.best) return;
    host.hasWork = true;
    host.best = Math.min(host.best, priority);
    this.schedule(host);
  }

  /** Gives a host its next turn. Call it after any change to what it may do, or when. */
  schedule(host: Host): void {
    const wanted = host.errands.length > 0 || (host.hasWork && !host.awaitingRobots);
    const now = this.now();
    const at = !wanted ? Infinity : this.closure(host) ? now : Math.max(now, host.pace.readyAt);
    // On the open web the best-linked page goes first. Otherwise hosts take turns.
    const rank = this.settings.openWeb ? host.best : 0;
    const { turn } = host;
    if (turn?.rank === rank && (turn.at === at || (turn.at <= now && at <= now))) return;
    host.turn = at === Infinity ? undefined : { host, at, rank };
    if (host.turn !== undefined) this.#waiting.push(host.turn);
  }

  /** Why a host is not to be asked at all for now. */
  closure(host: Host): Host['closed'] {
    const now = this.now();
    const until = host.pace.restUntil;
    if (until - now > LONGEST_AWAITED_REST_MS) {
      const detail = `the host asked for no requests until ${new Date(until).toISOString()}`;
      return { outcome: 'failed', detail, until };
    }
    return host.closed !== undefined && host.closed.until > now ? host.closed : undefined;
  }

  /** Takes the next host whose time has come. It has no further turn until `schedule`. */
  take(): Host | undefined {
    const now = this.now();
    while ((this.#waiting.peek()?.at ?? Infinity) <= now) this.#ready.push(this.#waiting.pop()!);
    for (let turn = this.#ready.pop(); turn !== undefined; turn = this.#ready.pop()) {
      if (turn.host.turn !== turn) continue;
      turn.host.turn = undefined;
      return turn.host;
    }
    return undefined;
  }

  /** The time of the next turn, or a little earlier. */
  get nextTurnAt(): number {
    return (this.#ready.peek() ?? this.#waiting.peek())?.at ?? Infinity;
  }

  #create(id: number, origin: string): Host {
    const host = new Host(id, origin, new Pace(this.settings, origin));
    this.#byOrigin.set(origin, host);
    return (this.#byId[id] = host);
  }
}
