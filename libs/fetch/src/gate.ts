/** Lets a fixed number of holders in at once, in order of arrival. */
export class Gate {
  readonly #inside = new Set<() => void>();
  readonly #waiting = new Set<() => void>();

  constructor(readonly places: number) {}

  /** Calls `admit` once there is room. Returns the way out, which also serves to stop waiting. */
  enter(admit: () => void): () => void {
    this.#waiting.add(admit);
    this.#fill();
    return () => {
      this.#waiting.delete(admit);
      this.#inside.delete(admit);
      this.#fill();
    };
  }

  #fill(): void {
    for (const admit of this.#waiting) {
      if (this.#inside.size >= this.places) return;
      this.#waiting.delete(admit);
      this.#inside.add(admit);
      queueMicrotask(admit);
    }
  }
}
