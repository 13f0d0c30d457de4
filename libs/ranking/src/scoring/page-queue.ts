import { grow } from '@cooper/storage';

/** Pages by their bounds, as a binary heap in flat memory. */
export class PageQueue {
  size = 0;
  #bounds = new Float64Array(256);
  #pages = new Int32Array(256);

  /** The highest bound. The queue must not be empty. */
  get highest(): number {
    return this.#bounds[0];
  }

  push(page: number, bound: number): void {
    if (this.size === this.#pages.length) {
      this.#bounds = grow(this.#bounds, this.size + 1);
      this.#pages = grow(this.#pages, this.size + 1);
    }
    const bounds = this.#bounds;
    const pages = this.#pages;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && bounds[parent] < bound; parent = (at - 1) >> 1) {
      bounds[at] = bounds[parent];
      pages[at] = pages[parent];
      at = parent;
    }
    bounds[at] = bound;
    pages[at] = page;
  }

  /** Takes out the page with the highest bound. */
  pop(): number {
    const bounds = this.#bounds;
    const pages = this.#pages;
    const top = pages[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && bounds[child + 1] > bounds[child]) child++;
      if (bounds[child] <= bounds[last]) break;
      bounds[at] = bounds[child];
      pages[at] = pages[child];
      at = child;
    }
    bounds[at] = bounds[last];
    pages[at] = pages[last];
    return top;
  }
}
