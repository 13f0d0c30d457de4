import { grow } from '@cooper/storage';

/** Numbers distinct tuples of up to four 32-bit integers from zero, with no object for each. */
export class TupleTable {
  size = 0;
  #keys = new Int32Array(256);
  #slots = new Int32Array(128);

  /** The tuple's number, which is the old `size` where it is new. */
  add(a: number, b: number, c = 0, d = 0): number {
    const slot = this.#slotOf(a | 0, b | 0, c | 0, d | 0);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    const at = 4 * this.size;
    if (at === this.#keys.length) this.#keys = grow(this.#keys, at + 4);
    const keys = this.#keys;
    keys[at] = a;
    keys[at + 1] = b;
    keys[at + 2] = c;
    keys[at + 3] = d;
    this.#slots[slot] = ++this.size;
    if (2 * this.size > this.#slots.length) this.#rehash();
    return this.size - 1;
  }

  has(a: number, b: number, c = 0, d = 0): boolean {
    return this.#slots[this.#slotOf(a | 0, b | 0, c | 0, d | 0)] !== 0;
  }

  #slotOf(a: number, b: number, c: number, d: number): number {
    const keys = this.#keys;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ c ^ Math.imul(d, 0x27d4eb2f);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    for (let slot = (hash ^ (hash >>> 13)) & mask; ; slot = (slot + 1) & mask) {
      const at = 4 * (slots[slot] - 1);
      if (at < 0) return slot;
      if (keys[at] === a && keys[at + 1] === b && keys[at + 2] === c && keys[at + 3] === d) {
        return slot;
      }
    }
  }

  #rehash(): void {
    const keys = this.#keys;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let at = 0; at < 4 * this.size; at += 4) {
      this.#slots[this.#slotOf(keys[at], keys[at + 1], keys[at + 2], keys[at + 3])] = at / 4 + 1;
    }
  }
}
