import { randomInt } from 'node:crypto';
import { grow } from '@cooper/storage';

/** Secret, so that no page can be written to make its runs collide. */
const SEED = randomInt(2 ** 30);

/** A run's hash starts at zero, and takes in each number so. */
export const mix = (hash: number, value: number): number =>
  Math.imul(value ^ SEED ^ hash ^ (hash >>> 15), 0x9e3779b1);

/** Takes a hash's high bits. The number of slots is a power of two. */
export const slotOf = (hash: number, slots: number): number => hash >>> Math.clz32(slots - 1);

/** Maps runs of numbers to symbols, with two reads from far memory for each. */
export class RunTable {
  /** Each run's symbol and length, and then the run. Replaced as it grows. */
  records: Int32Array;
  /** How much of `records` is in use. */
  size = 0;
  /** Pairs of a hash and where its run starts, by open addressing. */
  #slots = new Int32Array(2 * 1024);
  #count = 0;

  /** Starts with room for so many numbers in `records`. */
  constructor(capacity: number) {
    this.records = new Int32Array(capacity);
  }

  /** The run's symbol, or zero. */
  find(hash: number, run: Int32Array, start: number, end: number): number {
    const { records } = this;
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (
      let slot = slotOf(hash, slots.length) & mask;
      slots[slot + 1] !== 0;
      slot = (slot + 2) & mask
    ) {
      const at = slots[slot + 1];
      if (slots[slot] !== hash || records[at - 1] !== end - start) continue;
      let i = start;
      while (i < end && records[at + i - start] === run[i]) i++;
      if (i === end) return records[at - 2];
    }
    return 0;
  }

  /** Returns where the run starts in `records`. */
  add(hash: number, run: Int32Array, start: number, end: number, symbol: number): number {
    const at = this.size + 2;
    this.size = at + end - start;
    if (this.size > this.records.length) this.records = grow(this.records, this.size);
    const { records } = this;
    records[at - 2] = symbol;
    records[at - 1] = end - start;
    for (let i = start; i < end; i++) records[at + i - start] = run[i];
    this.#place(hash, at);
    if (++this.#count > 0.35 * this.#slots.length) this.#rehash();
    return at;
  }

  /** Where a run ends in `records`. */
  endOf(start: number): number {
    return start + this.records[start - 1];
  }

  /** Touches the slots of these hashes, so that the processor fetches many at once. */
  prefetch(hashes: Int32Array, count: number): void {
    const slots = this.#slots;
    let sum = 0;
    for (let i = 0; i < count; i++) sum ^= slots[slotOf(hashes[i], slots.length)];
    hashes[count] = sum;
  }

  #place(hash: number, at: number): void {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = slotOf(hash, slots.length) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = at;
  }

  #rehash(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 2)
      if (old[slot + 1] !== 0) this.#place(old[slot], old[slot + 1]);
  }
}
