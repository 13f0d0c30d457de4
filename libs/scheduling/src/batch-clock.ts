/** Unparsed repository bytes that make a backlog: about a hundred pages. */
const BACKLOG_BYTES = 512 * 2 ** 10;
/** A burst outlasts the short gaps between a producer's batches. */
const LULL_MS = 300;
/** The shortest time from one sort to the next. */
const CALM_GAP_MS = 250;
const FIRST_HOLD_MS = 1000;
const LONGEST_HOLD_MS = 30_000;

/**
 * Says when waiting forward blocks are to be sorted. While the indexers keep up, that is at once.
 * In a burst each batch waits as long as the burst had lasted before it, so batches double, and a
 * bulk load is sorted once into a few segments that need no merging.
 */
export class BatchClock {
  #backlog = false;
  #burstBegan = -Infinity;
  #backlogSeen = -Infinity;
  #lastSort = -Infinity;

  observe(unparsedBytes: number, now: number): void {
    const before = this.#backlog;
    this.#backlog = unparsedBytes >= BACKLOG_BYTES;
    if (!this.#backlog) return;
    // A pause of the master itself is no lull.
    if (!before && !this.inBurst(now)) this.#burstBegan = now;
    this.#backlogSeen = now;
  }

  inBurst(now: number): boolean {
    return now - this.#backlogSeen < LULL_MS;
  }

  isDue(now: number): boolean {
    if (!this.inBurst(now)) return now - this.#lastSort >= CALM_GAP_MS;
    const since = Math.max(this.#lastSort, this.#burstBegan);
    const hold = Math.min(Math.max(since - this.#burstBegan, FIRST_HOLD_MS), LONGEST_HOLD_MS);
    return now - since >= hold;
  }

  sorted(now: number): void {
    this.#lastSort = now;
  }
}
