const FIRST_DOUBT_MS = 25;
const LONGEST_DOUBT_MS = 400;
/** Pages that come within this time of a flush show that it was a false end. */
const BORNE_OUT_MS = 2000;

/**
 * A caller's word that no more pages are expected. A crawl's frontier is often empty for a moment,
 * while the next links are still being read, and ranking at each such moment would cost more than
 * the crawl. So each false end doubles the quiet that is needed before the next is believed.
 */
export class Flush {
  #requested = false;
  #doubtMs = 0;
  #pagesAt = -Infinity;
  #believedAt = -Infinity;

  request(): void {
    this.#requested = true;
  }

  fulfil(): void {
    this.#requested = false;
  }

  onPages(now: number): void {
    if (now - this.#pagesAt > BORNE_OUT_MS) this.#doubtMs = 0;
    else if (this.#believedAt >= this.#pagesAt) {
      this.#doubtMs = Math.min(Math.max(2 * this.#doubtMs, FIRST_DOUBT_MS), LONGEST_DOUBT_MS);
    }
    this.#requested = false;
    this.#pagesAt = now;
  }

  /** Whether to hurry now. */
  believe(now: number): boolean {
    if (!this.#requested || now - this.#pagesAt < this.#doubtMs) return false;
    this.#believedAt = now;
    return true;
  }
}
