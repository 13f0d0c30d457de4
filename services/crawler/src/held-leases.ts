/** The leases that a crawler works on. Work stops as soon as one may have gone to another. */
export class HeldLeases {
  readonly #leases = new Map<number, { renewedAt: number; work: AbortController }>();
  #leaseMs = Infinity;

  /** The signal aborts when the lease ends. Times are by `performance.now()`. */
  hold(token: number, grantedAt: number, leaseMs: number): AbortSignal {
    const work = new AbortController();
    this.#leaseMs = leaseMs;
    this.#leases.set(token, { renewedAt: grantedAt, work });
    if (performance.now() - grantedAt >= leaseMs) this.lapse([token]);
    return work.signal;
  }

  has(token: number): boolean {
    return this.#leases.has(token);
  }

  /** Lapses the leases that went unrenewed, and gives those that are due for renewal. */
  review(now: number): number[] {
    const due = [];
    for (const [token, { renewedAt }] of this.#leases) {
      if (now - renewedAt > 0.9 * this.#leaseMs) this.lapse([token]);
      else if (now - renewedAt > 0.2 * this.#leaseMs) due.push(token);
    }
    return due;
  }

  renew(tokens: number[], askedAt: number): void {
    for (const token of tokens) {
      const lease = this.#leases.get(token);
      if (lease !== undefined) lease.renewedAt = askedAt;
    }
  }

  lapse(tokens: number[]): void {
    for (const token of tokens) this.#leases.get(token)?.work.abort();
    this.release(tokens);
  }

  release(tokens: number[]): void {
    for (const token of tokens) this.#leases.delete(token);
  }

  /** Stops the work but keeps the leases, so that they can be given back. */
  interruptAll(): void {
    for (const { work } of this.#leases.values()) work.abort();
  }
}
