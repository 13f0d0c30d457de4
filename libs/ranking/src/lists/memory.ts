import {
  type Barrel,
  HitReader,
  type Location,
  type PostingList,
  PostingsReader,
} from '@cooper/barrels';
import { Arena } from './arena.ts';
import { ImpactStore } from './impact-store.ts';

/**
 * What a thread's open lists may take. A common word takes about 10 bytes a page, so a large shard
 * gets more. Room for the least is set aside, and costs nothing until it is used.
 */
const BUDGET = { least: 64 << 20, perPage: 320, most: 512 << 20 };
/** Hits cost far less to read again than the rest, so they have a small share, and are dropped apart. */
const HITS_SHARE = 0.2;
/** The share that the most used impacts may keep when the rest is dropped. */
const KEPT_SHARE = 0.3;
/** Roughly what the objects of a word, a list or a filter take. */
const OBJECT_BYTES = 400;

export const postings = new PostingsReader(BUDGET.least);
export const hitReader = new HitReader(postings, BUDGET.least * HITS_SHARE);
export const impactStore = new ImpactStore(BUDGET.least / 8);

/** What the open words of recent queries hold. Queries are synchronous, so a thread needs only one. */
class Memory {
  /** For each kind of each word's lists: see `WordLists`. */
  readonly kinds = new Arena(new Int32Array(4096));
  readonly worths = new Arena(new Float64Array(4096));
  limit = BUDGET.most;
  #otherBytes = 0;
  #tables = new WeakMap<object, Map<string | number, unknown>>();

  /** Clears where it is over the budget for a shard of so many pages. Call only between queries. */
  trim(pages: number): void {
    const budget = Math.min(this.limit, Math.max(BUDGET.least, pages * BUDGET.perPage));
    const used = postings.size + impactStore.bytes + 12 * this.kinds.used + this.#otherBytes;
    hitReader.budget = budget * HITS_SHARE;
    if (used > budget - hitReader.budget) this.clear(budget * KEPT_SHARE);
  }

  /** Drops all but so many bytes of impacts. Call only between queries. */
  clear(keptBytes = 0): void {
    postings.clear();
    hitReader.clear();
    impactStore.clear(keptBytes);
    this.kinds.used = 0;
    this.worths.used = 0;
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
