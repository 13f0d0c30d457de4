import type { Settings } from './scope.ts';

const LOOPBACK = /^https?:\/\/(?:(?:[^/]*\.)?localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;
const LOOPBACK_CONNECTIONS = 8;
/** A host that needs no pauses gets this much work lined up on each connection, within a limit. */
const LINED_UP_MS = 250;
const MOST_LINED_UP = 16;
/** How long a crawler may keep an idle connection, and how long it is counted as open. */
export const KEEP_ALIVE_MS = 2000;
const KEPT_MS = KEEP_ALIVE_MS + 1000;
/** Timers are too coarse to space requests more closely. */
const LEAST_SPACING_MS = 5;
const LEAST_PENALTY_MS = 200;
/** A host has slowed once it takes this long to answer, and three times its best. */
const SLOW_MS = 500;

interface Connection {
  crawler: string;
  /** The crawler takes them in turn. */
  leases: number;
  openUntil: number;
}

/**
 * How hard one host may be pressed, over all crawlers. A request counts against the rate from its
 * lease until a full window after its answer, so delays on the way cannot bunch requests up.
 */
export class Pace {
  crawlDelayMs = 0;
  /** No request starts before this time. */
  restUntil = 0;
  readonly #throttled: boolean;
  // Both lists are copied to grow, since `push` reserves 17 places, for each of many hosts.
  #connections: Connection[] = [];
  /** When the latest requests were answered, in order. */
  #answers: number[] = [];
  #active = 0;
  #startedAt = 0;
  #penaltyMs = 0;
  #penalisedAt = 0;
  #latencyMs = 0;
  #bestLatencyMs = Infinity;

  constructor(
    readonly settings: Settings,
    origin: string,
  ) {
    this.#throttled = settings.throttleLoopback || !LOOPBACK.test(origin);
  }

  /** The current pause between requests. */
  get delayMs(): number {
    const usual = this.#throttled ? 1000 / this.settings.hostRequestsPerSecond : 0;
    const slowed = this.#hasSlowed ? this.#latencyMs : 0;
    return Math.max(usual, slowed, this.crawlDelayMs, this.#penaltyMs);
  }

  get #hasSlowed(): boolean {
    return this.#throttled && this.#latencyMs > Math.max(SLOW_MS, 3 * this.#bestLatencyMs);
  }

  get #mostConnections(): number {
    if (this.crawlDelayMs > 0 || this.#penaltyMs > 0 || this.#hasSlowed) return 1;
    return this.#throttled ? this.settings.hostConnections : LOOPBACK_CONNECTIONS;
  }

  /** Leases and reports then travel in batches, which cost far less than one at a time. */
  get #leasesPerConnection(): number {
    if (this.delayMs > 0 || this.#latencyMs === 0) return 1;
    // Its latest answers would say as much of a busy crawler, which needs batches most.
    return Math.min(Math.ceil(LINED_UP_MS / this.#bestLatencyMs), MOST_LINED_UP);
  }

  get #room(): number {
    return this.#mostConnections * this.#leasesPerConnection - this.#active;
  }

  /** About how many leases may be granted at one moment. */
  get burst(): number {
    return this.delayMs < LEAST_SPACING_MS ? this.#room : 1;
  }

  /** The earliest time for another request. Infinity until one that is under way ends. */
  get readyAt(): number {
    if (this.#room <= 0) return Infinity;
    const { delayMs } = this;
    if (delayMs === 0) return this.restUntil;
    const perWindow = requestsPerWindow(delayMs);
    if (this.#active >= perWindow) return Infinity;
    const oldest = this.#answers.at(this.#active - perWindow) ?? 0;
    const spaced = delayMs < LEAST_SPACING_MS ? 0 : this.#startedAt + delayMs;
    return Math.max(this.restUntil, spaced, oldest + perWindow * delayMs + 1);
  }

  /** A connection for a crawler: its own idle one, else a closed one, else its own least busy. */
  connectionFor(crawler: string, now: number): number | undefined {
    const idle = this.#connections.findIndex((one) => one.leases === 0 && one.crawler === crawler);
    if (idle >= 0) return idle;
    const closed = this.#connections.findIndex(
      (one) => one.leases === 0 && (one.openUntil <= now || !this.#throttled),
    );
    if (closed >= 0) return closed;
    if (this.#connections.length < this.#mostConnections) return this.#connections.length;
    const loads = this.#connections.map((one) => (one.crawler === crawler ? one.leases : Infinity));
    const least = Math.min(...loads);
    return least < this.#leasesPerConnection ? loads.indexOf(least) : undefined;
  }

  /** How many leases a crawler holds. */
  activeIn(crawler: string): number {
    return this.#connections.reduce(
      (sum, one) => sum + (one.crawler === crawler ? one.leases : 0),
      0,
    );
  }

  start(connection: number, crawler: string, now: number): void {
    const leases = (this.#connections.at(connection)?.leases ?? 0) + 1;
    const opened = { crawler, leases, openUntil: Infinity };
    this.#connections = this.#connections.toSpliced(connection, 1, opened);
    this.#active++;
    this.#startedAt = now;
  }

  end(connection: number, answeredAt: number, now: number): void {
    this.#connections[connection].leases--;
    this.#connections[connection].openUntil = now + KEPT_MS;
    this.#active--;
    const answers = this.#answers;
    const place = answers.findLastIndex((time) => time <= answeredAt) + 1;
    const kept = Math.ceil(Math.max(10, this.settings.hostRequestsPerSecond));
    this.#answers = answers.toSpliced(place, 0, answeredAt).slice(-kept);
  }

  /** The host answered as usual. */
  relax(latencyMs: number): void {
    this.#latencyMs += (latencyMs - this.#latencyMs) * (this.#latencyMs === 0 ? 1 : 0.25);
    // The best creeps up, so that a host that stays slower is in time taken as it is.
    this.#bestLatencyMs = Math.min(this.#bestLatencyMs * 1.002, this.#latencyMs);
    this.#penaltyMs = this.#penaltyMs < LEAST_PENALTY_MS / 4 ? 0 : this.#penaltyMs * 0.8;
  }

  /** The host is overloaded. Requests that were already under way do not double the pause again. */
  penalise(leasedAt: number, mostMs: number, now: number): void {
    if (leasedAt < this.#penalisedAt) return;
    this.#penalisedAt = now;
    const doubled = Math.min(mostMs, Math.max(LEAST_PENALTY_MS, 2 * this.delayMs));
    this.#penaltyMs = Math.max(this.#penaltyMs, doubled);
    this.restUntil = Math.max(this.restUntil, now + this.#penaltyMs);
  }
}

const requestsPerWindow = (delayMs: number): number => Math.max(1, Math.floor(1000 / delayMs));
