/** Reading the clock costs as much as a small step of work. */
const STEPS_PER_READING = 64;

export class Deadline {
  /** Whether work has been cut short. */
  missed = false;
  readonly #time: number;
  #steps = 0;

  /** In milliseconds since the Unix epoch. */
  constructor(time = Infinity) {
    this.#time = time;
  }

  /** Call before a large step. True where it must be skipped. */
  check(): boolean {
    return (this.missed ||= Date.now() >= this.#time);
  }

  /** The same before a small step. */
  tick(): boolean {
    return ++this.#steps % STEPS_PER_READING === 0 ? this.check() : this.missed;
  }
}
