import { bitCount } from '../matching/bitmap.ts';
import { Arena } from './arena.ts';

// A stripe is the 32 pages of one word of a bitmap. Each that has the word is a row of `ImpactStore.stripes`.
export const STRIPE = 0;
/** Bits for the pages that have the word, and for those where a reader can see it. */
export const PAGES = 1;
export const VISIBLE = 2;
/** Where the pages' impacts start in `ImpactStore.impacts`. */
export const FIRST_IMPACT = 3;
/** The greatest of each part of them, and bits for the pages whose counts and name come to over half of that. */
export const GREATEST = 4;
export const LEADING = 5;
export const ROW = 6;

/**
 * A word's pages in one segment, each with its impact. It is worked out from counts as the word is
 * read, so the index holds nothing that depends on weights. Its rows run from `start` to `end`.
 */
export interface ImpactList {
  start: number;
  end: number;
  /** The mean page length that it was made for. It holds for any that is shorter. */
  meanLength: number;
  /** How often it has been asked for since the last `clear`. */
  uses: number;
}

/** One query asks for a list up to three times. */
const MIN_USES = 4;

/** The memory of impact lists. They cost far more to make than all else, so the most used outlast a `clear`. */
export class ImpactStore {
  readonly stripes: Arena<Int32Array>;
  readonly impacts: Arena<Int32Array>;
  /** The lists that cover all of their words' pages, none of them empty. */
  readonly whole = new Map<string, ImpactList>();

  /** Sets aside room for so many numbers of each sort. */
  constructor(capacity: number) {
    this.stripes = new Arena(new Int32Array(capacity));
    this.impacts = new Arena(new Int32Array(capacity));
  }

  get bytes(): number {
    return 4 * (this.stripes.used + this.impacts.used);
  }

  /** Drops every list but those that save the most work for their size, as far as they fit in `keptBytes`. */
  clear(keptBytes: number): void {
    const rated = [...this.whole].map(([key, list]) => {
      const pages = this.#impactsEnd(list) - this.stripes.values[list.start + FIRST_IMPACT];
      const bytes = 4 * (pages + list.end - list.start);
      return { key, list, bytes, saving: (list.uses * pages) / bytes };
    });
    let room = keptBytes;
    const kept = rated
      .sort((a, b) => b.saving - a.saving)
      .filter(({ list, bytes }) => list.uses >= MIN_USES && (room -= bytes) >= 0)
      .sort((a, b) => a.list.start - b.list.start);
    this.whole.clear();
    this.stripes.used = 0;
    this.impacts.used = 0;
    for (const { key, list } of kept) {
      this.#moveDown(list);
      list.uses = 0;
      this.whole.set(key, list);
    }
  }

  #impactsEnd({ end }: ImpactList): number {
    const rows = this.stripes.values;
    return rows[end - ROW + FIRST_IMPACT] + bitCount(rows[end - ROW + PAGES]);
  }

  /** Moves a list to the end of what is in use, which must not be past its start. */
  #moveDown(list: ImpactList): void {
    const rows = this.stripes.values;
    const [from, to] = [rows[list.start + FIRST_IMPACT], this.#impactsEnd(list)];
    const first = this.impacts.take(to - from);
    this.impacts.values.copyWithin(first, from, to);
    const start = this.stripes.take(list.end - list.start);
    rows.copyWithin(start, list.start, list.end);
    list.start = start;
    list.end = this.stripes.used;
    for (let row = start; row < list.end; row += ROW) rows[row + FIRST_IMPACT] -= from - first;
  }
}
