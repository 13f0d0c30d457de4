import { grow } from '@cooper/storage';

/** A run of numbers that is only added to. `values` is replaced as it grows. */
export class Arena<T extends Int32Array | Float64Array> {
  values: T;
  used = 0;

  constructor(values: T) {
    this.values = values;
  }

  /** Returns where the room starts. */
  take(count: number): number {
    if (this.used + count > this.values.length) this.values = grow(this.values, this.used + count);
    return (this.used += count) - count;
  }
}
