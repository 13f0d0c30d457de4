import {
  type Barrel,
  HitReader,
  type Location,
  type PostingList,
  PostingsReader,
} from '@cooper/barrels';
import { grow } from '@cooper/storage';

/** The most that a thread's open lists may take. Room for them is set aside, and costs nothing until it is used. */
const MAX_BYTES = 64 << 20;
/** Hits cost far less to read again than the rest, so they have a small share, and are dropped apart. */
const HITS_SHARE = 0.2;
/** Roughly what the objects of a word, a list or a filter take. */
const OBJECT_BYTES = 400;

export const postings = new PostingsReader(MAX_BYTES);
export const hitReader = new HitReader(postings, MAX_BYTES * HITS_SHARE);

/** A run of numbers that is only added to. `values` is replaced as it grows. */
class Arena<T extends Int32Array | Float64Array> {
  values: T;
  used = 0;

  constructor(values: T) {
    this.values = values;
  }

  /** Returns where the room starts. */
  take(count: number): number {
    this.values = grow(this.values, this.used + count);
    return (this.used += count) - count;
  }
}

/** What the open words of recent queries hold. Queries are synchronous, so a thread needs only one. */
class Memory {
  /** For each kind of each word's lists: see `WordLists`. */
  readonly kinds = new Arena(new Int32Array(4096));
  readonly worths = new Arena(new Float64Array(4096));
  /** See `ImpactList`. */
  readonly stripes = new Arena(new Int32Array(MAX_BYTES / 8));
  readonly impacts = new Arena(new Int32Array(MAX_BYTES / 8));
  #budget = MAX_BYTES * (1 - HITS_SHARE);
  #otherBytes = 0;
  #tables = new WeakMap<object, Map<string | number, unknown>>();

  get full(): boolean {
    const numbers = this.stripes.used + this.impacts.used + 3 * this.kinds.used;
    return postings.size + 4 * numbers + this.#otherBytes > this.#budget;
  }

  /** Lists stay open for later queries until they take this much, and then all are dropped. */
  limit(bytes: number): void {
    this.#budget = Math.min(bytes, MAX_BYTES) * (1 - HITS_SHARE);
    hitReader.budget = Math.min(bytes, MAX_BYTES) * HITS_SHARE;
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

/** Lowers the memory that this thread's indexes keep recent words' lists in, from 64 MiB. */
export const limitListMemory = (bytes: number): void => memory.limit(bytes);
