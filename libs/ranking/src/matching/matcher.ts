import type { Deadline } from '../deadline.ts';
import { type ImpactBasis, impactsOf, markVisible } from '../lists/impact-list.ts';
import type { ImpactList } from '../lists/impact-store.ts';
import type { QueryWord } from '../lists/query-words.ts';
import { wordGroups } from '../lists/word-groups.ts';
import { ALL_TYPES } from '../lists/word-kind.ts';
import type { SegmentView } from '../segment-view.ts';
import { type Bitmap, bitCount, keep, next, subtract, unite } from './bitmap.ts';
import type { CompiledQuery, Node, PhraseNode } from './compiled-query.ts';
import { applyFilter } from './filters.ts';
import { hasPhrase } from './phrase.ts';

/** With more candidates than this, a phrase that all results need is tested on the best ones only. */
const EAGER_PHRASE_PAGES = 200;

/** Finds a query's pages in one segment. Each operator narrows a set, the most selective first. */
export class Matcher {
  /** Lent by the segment until `release`. */
  readonly pages: Bitmap;
  count = 0;
  /** The places in `pages` that are not empty. Lent likewise. */
  readonly stripes: Int32Array;
  stripeCount = 0;
  /** Phrases that `pages` have the words of, and that `verify` must still find. */
  readonly pending: PhraseNode[] = [];
  readonly #view: SegmentView;
  readonly #segment: number;
  readonly #deadline: Deadline;
  readonly #basis: ImpactBasis;

  constructor(query: CompiledQuery, segment: number, deadline: Deadline) {
    this.#view = query.corpus.segments[segment];
    this.#segment = segment;
    this.#deadline = deadline;
    const { model, corpus } = query;
    this.#basis = {
      model,
      meanLength: corpus.meanLength,
      lengths: this.#view.core.lengths,
      deadline,
    };
    const possible = this.#estimate(query.root) > 0;
    this.pages = this.#view.core.bitmaps.take(possible ? this.#view.live : undefined);
    if (possible) this.#narrow(query.root, this.pages, true);
    this.stripes = this.#view.core.bitmaps.take();
    if (possible) this.#count();
    if (this.count <= EAGER_PHRASE_PAGES) this.verifyAll();
  }

  verify(page: number, impacts?: Int32Array): boolean {
    for (const phrase of this.pending)
      if (!hasPhrase(phrase, this.#segment, page, impacts)) return false;
    return true;
  }

  verifyAll(): void {
    if (this.pending.length === 0) return;
    this.#keep(this.pages, (page) => this.verify(page));
    this.pending.length = 0;
    this.#count();
  }

  /** The word's impacts, in these pages at least. */
  impactsOf(word: QueryWord, pages: Bitmap): ImpactList {
    return impactsOf(word.lists[this.#segment], pages, this.#basis);
  }

  release(): void {
    this.#view.core.bitmaps.give(this.pages);
    this.#view.core.bitmaps.give(this.stripes);
  }

  #count(): void {
    const { pages, stripes } = this;
    let count = 0;
    let stripeCount = 0;
    for (let stripe = 0; stripe < pages.length; stripe++) {
      if (pages[stripe] === 0) continue;
      stripes[stripeCount++] = stripe;
      count += bitCount(pages[stripe]);
    }
    this.count = count;
    this.stripeCount = stripeCount;
  }

  /** At least as many pages as the node matches. */
  #estimate(node: Node): number {
    switch (node.kind) {
      case 'word':
        return node.word.lists[this.#segment].pages;
      case 'phrase':
        return node.words.reduce(
          (least, word) => Math.min(least, word.lists[this.#segment].pages),
          Infinity,
        );
      case 'and':
        return node.children.reduce(
          (least, child) => Math.min(least, this.#estimate(child)),
          Infinity,
        );
      case 'or':
        return node.children.reduce((sum, child) => sum + this.#estimate(child), 0);
      default:
        return Infinity;
    }
  }

  /** `required` says that every result must match the node. */
  #narrow(node: Node, pages: Bitmap, required: boolean): void {
    switch (node.kind) {
      case 'word':
        return this.#narrowByWord(node.word, node.types, pages);
      case 'phrase':
        for (const word of this.#rarestFirst(node.words))
          this.#narrowByWord(word, node.types, pages);
        if (node.words.length === 1) return;
        if (required) this.pending.push(node);
        else this.#keep(pages, (page) => hasPhrase(node, this.#segment, page));
        return;
      case 'and':
        for (const child of this.#cheapestFirst(node.children))
          this.#narrow(child, pages, required);
        return;
      case 'or':
        return this.#narrowByAny(node.children, pages);
      case 'not': {
        const { bitmaps } = this.#view.core;
        const excluded = bitmaps.take(pages);
        this.#narrow(node.child, excluded, false);
        // Past the deadline a word or phrase matches too little, and its negation would match too much.
        subtract(pages, this.#deadline.missed ? pages : excluded);
        return bitmaps.give(excluded);
      }
      default:
        return applyFilter(node, this.#view, pages);
    }
  }

  #cheapestFirst(children: Node[]): Node[] {
    const cost = (node: Node): number => Math.min(this.#estimate(node), Number.MAX_SAFE_INTEGER);
    return children.toSorted((a, b) => cost(a) - cost(b));
  }

  #rarestFirst(words: QueryWord[]): QueryWord[] {
    return [...new Set(words)].sort(
      (a, b) => a.lists[this.#segment].pages - b.lists[this.#segment].pages,
    );
  }

  #narrowByWord(word: QueryWord, types: number, pages: Bitmap): void {
    if (next(pages, 0) < 0) return;
    const { bitmaps } = this.#view.core;
    const within = bitmaps.take(pages);
    this.#mark(word, types, pages.fill(0), within);
    bitmaps.give(within);
  }

  #narrowByAny(children: Node[], pages: Bitmap): void {
    const { bitmaps } = this.#view.core;
    const within = bitmaps.take(pages);
    pages.fill(0);
    for (const child of children) {
      if (child.kind === 'word') {
        this.#mark(child.word, child.types, pages, within);
        continue;
      }
      subtract(within, pages);
      const found = bitmaps.take(within);
      this.#narrow(child, found, false);
      unite(pages, found);
      bitmaps.give(found);
    }
    bitmaps.give(within);
  }

  /** Adds to `target` the pages of `within` that show the word in hits of these types. */
  #mark(word: QueryWord, types: number, target: Bitmap, within: Bitmap): void {
    if (types === ALL_TYPES) markVisible(this.impactsOf(word, within), target, within);
    else wordGroups.mark(word.lists[this.#segment], types, target, within);
  }

  /** Pages that there is no time to test are dropped. */
  #keep(pages: Bitmap, test: (page: number) => boolean): void {
    keep(pages, (page) => !this.#deadline.tick() && test(page));
  }
}
