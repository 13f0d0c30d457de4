import { ENDS_LINE, WORD_SHIFT } from './kind.ts';
import type { PageText } from './page-layout.ts';

/** Pages of a site that are sampled. Hash order makes the first ones a fair sample. */
const SAMPLE_PAGES = 100;
/** A line is the site's, not a page's, where this many sampled pages and this share of them have it. */
const MIN_PAGES = 5;
const MIN_SHARE = 0.2;
/** Bounds memory. The sites met first are likely the largest. */
const MAX_SITES = 200;
/** Lines looked at from each end of a page. */
const EDGE_LINES = 24;

type Step = 1 | -1;

/** Finds the banners and footers that a site repeats with no markup to tell them by. */
export class RepeatedLines {
  readonly #kinds: Uint16Array;
  readonly #sites = new Map<string, { pages: number; counts: Map<number, number> }>();

  /** Takes the kinds of the `SymbolTable` that the pages are made from. */
  constructor(kinds: Uint16Array) {
    this.#kinds = kinds;
  }

  /** Offers each page in turn. `read` is called for those that are sampled. */
  sample(origin: string, read: () => PageText): void {
    let site = this.#sites.get(origin);
    if (!site && this.#sites.size < MAX_SITES)
      this.#sites.set(origin, (site = { pages: 0, counts: new Map() }));
    if (!site || site.pages === SAMPLE_PAGES) return;
    site.pages++;
    const page = read();
    const hashes = new Set<number>();
    for (const step of [1, -1] as const)
      this.#walk(page, step, (hash) => hashes.add(hash).size > 0);
    for (const hash of hashes) site.counts.set(hash, (site.counts.get(hash) ?? 0) + 1);
  }

  /** How many words at the start of a page, or with a `step` of -1 at its end, are in repeated lines. */
  wordsAtEdge(origin: string, page: PageText, step: Step): number {
    const site = this.#sites.get(origin);
    if (!site) return 0;
    const least = Math.max(MIN_PAGES, site.pages * MIN_SHARE);
    return this.#walk(page, step, (hash) => (site.counts.get(hash) ?? 0) >= least);
  }

  /** Offers the hashes of lines from one end, but never the far one. Returns the words of those taken. */
  #walk({ symbols, count }: PageText, step: Step, take: (hash: number) => boolean): number {
    const kinds = this.#kinds;
    let taken = 0;
    let hash: number = step;
    let words = 0;
    let i = step > 0 ? 0 : count - 1;
    for (let left = count - 1, lines = 0; left > 0 && lines < EDGE_LINES; left--, i += step) {
      hash = (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + symbols[i]) | 0;
      words += kinds[symbols[i] >> 1] >> WORD_SHIFT;
      if ((kinds[symbols[step > 0 ? i : i - 1] >> 1] & ENDS_LINE) === 0) continue;
      if (!take(hash)) break;
      taken = words;
      hash = step;
      lines++;
    }
    return taken;
  }
}
