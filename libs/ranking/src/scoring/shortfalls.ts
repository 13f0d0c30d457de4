import { grow } from '@cooper/storage';

/** A margin is cut into as many steps as this many bits count. */
const BITS = 6;
const STEPS = 1 << BITS;

/** The pages' sums. Each integer has the same bit of all 32, so adding to any set of them is a few operations. */
const sums = new Int32Array(BITS);

/** What the 32 pages of a stripe lack of its bound, for all of them at once. */
export class Shortfalls {
  /** The sum of the amounts. */
  total = 0;
  #count = 0;
  #amounts = new Float64Array(16);
  #having = new Int32Array(16);

  /** Makes room for so many amounts. */
  reserve(count: number): void {
    this.#amounts = grow(this.#amounts, count);
    this.#having = grow(this.#having, count);
  }

  clear(): void {
    this.total = 0;
    this.#count = 0;
  }

  /** Adds an amount that only these pages can score. */
  add(amount: number, pages: number): void {
    this.total += amount;
    this.#amounts[this.#count] = amount;
    this.#having[this.#count++] = pages;
  }

  /** Of some pages, leaves out those that surely lack more than the margin. */
  within(margin: number, pages: number): number {
    const amounts = this.#amounts;
    const having = this.#having;
    // A hair under, so that to lack the margin itself is no failure.
    const scale = (STEPS - 1e-6) / (margin + 1e-12);
    let kept = pages | 0;
    for (let bit = 0; bit < BITS; bit++) sums[bit] = 0;
    for (let i = 0, count = this.#count; i < count && kept !== 0; i++) {
      const lacking = kept & ~having[i];
      const steps = amounts[i] * scale;
      if (steps >= STEPS) kept &= ~lacking;
      else if (lacking !== 0 && steps >= 1) kept &= ~addSteps(steps | 0, lacking);
    }
    return kept;
  }
}

/** Returns the pages whose sums overflow. */
function addSteps(steps: number, pages: number): number {
  let carry = 0;
  for (let bit = 0; bit < BITS; bit++) {
    const added = pages & ((steps << (31 - bit)) >> 31);
    const sum = sums[bit];
    sums[bit] = sum ^ added ^ carry;
    carry = (sum & added) | (carry & (sum ^ added));
  }
  return carry;
}
