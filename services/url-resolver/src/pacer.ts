/** How long the links must stand still before they are analysed unasked. */
const QUIET_MS = 2000;
/** An analysis reads the whole links database, so a larger one waits longer: a second a megabyte. */
const BYTES_PER_MS = 1000;

/** Decides when to analyse links unasked, so that its share of time does not grow with their number. */
export class Pacer {
  readonly #longestWaitMs: number;
  #changes: { first: number; last: number } | undefined;

  constructor(longestWaitMs: number) {
    this.#longestWaitMs = longestWaitMs;
  }

  noteChange(now: number): void {
    this.#changes = { first: this.#changes?.first ?? now, last: now };
  }

  /** More changes are on their way, so this is no quiet. */
  noteActivity(now: number): void {
    if (this.#changes) this.#changes.last = now;
  }

  noteAnalysis(): void {
    this.#changes = undefined;
  }

  /** Milliseconds until an analysis that is out of date should be replaced. */
  dueIn(now: number, databaseBytes: number): number {
    const { first, last } = (this.#changes ??= { first: now, last: now });
    const settled = Math.min(last + QUIET_MS, first + this.#longestWaitMs);
    return Math.max(0, Math.ceil(Math.max(settled, first + databaseBytes / BYTES_PER_MS) - now));
  }
}
