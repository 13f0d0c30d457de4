import {
  type Barrel,
  HitReader,
  type Location,
  type PostingList,
  PostingsReader,
} from '@cooper/barrels';
import { grow } from '@cooper/storage';

/**
 * What a thread's open lists may take. A common word takes about 10 bytes a page, so a large shard
 * gets more. Room for the least is set aside, and costs nothing until it is used.
 */
const BUDGET = { least: 64 << 20, perPage: 320, most: 512 << 20 };
/** Hits cost far less to read again than the rest, so they have a small share, and are dropped apart. */
const HITS_SHARE = 0.2;
/** Roughly what the objects of a word, a list or a filter take. */
const OBJECT_BYTES = 400;

export const postings = new PostingsReader(BUDGET.least);
export const hitReader = new HitReader(postings, BUDGET.least * HITS_SHARE);

/** A run of numbers that is only added to. `values` is replaced as it grows. */
class Arena<T extends Int32Array | Float64Array> {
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

/** What the open words of recent queries hold. Queries are synchronous, so a thread needs only one. */
class Memory {
  /** For each kind of each word's lists: see `WordLists`. */
  readonly kinds = new Arena(new Int32Array(4096));
  readonly worths = new Arena(new Float64Array(4096));
  /** See `ImpactList`. */
  readonly stripes = new Arena(new Int32Array(BUDGET.least / 8));
  readonly impacts = new Arena(new Int32Array(BUDGET.least / 8));
  limit = BUDGET.most;
  #otherBytes = 0;
  #tables = new WeakMap<object, Map<string | number, unknown>>();

  /** Drops everything where it is over the budget for a shard of so many pages. Call only between queries. */
  trim(pages: number): void {
    const budget = Math.min(this.limit, Math.max(BUDGET.least, pages * BUDGET.perPage));
    const numbers = this.stripes.used + this.impacts.used + 3 * this.kinds.used;
    hitReader.budget = budget * HITS_SHARE;
    if (postings.size + 4 * numbers + this.#otherBytes > budget - hitReader.budget) this.clear();
  }

  /** Call only between queries. */
  clear(): void {
    postings.clear();
    hitReader.clear();
    for (const arena of [this.kinds, this.worths, this.stripes, this.impacts]) arena.used = 0;
    this.#otherBytes = 0;
    this.#tables = new WeakMap();
  }

  /** What `make` gave for this owner and key, where it has been called since the last `clear`. */
  keep<T>(owner: object, key: string | number, make: () => T): T {
    let table = this.#tables.get(owner);
    if (!table) this.#tables.set(owner, (table = new Map()));
    let value = table.get(key) as T | undefined;
    if (value === undefined) {
      table.set(key, (value = make()));
      this.charge(OBJECT_BYTES);
    }
    return value;
  }

  /** Counts memory that something kept holds outside the arenas. */
  charge(bytes: number): void {
    this.#otherBytes += bytes;
  }

  open(barrel: Barrel, location: Location): PostingList[] {
    return this.keep(barrel.file, location.offset, () => postings.open(barrel, location));
  }
}

export const memory = new Memory();

/** Lowers the most that this thread keeps of recent words' lists. `Infinity` undoes that. */
export function limitListMemory(bytes: number): void {
  memory.limit = Math.min(bytes, BUDGET.most);
}
