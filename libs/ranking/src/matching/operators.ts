import type { Deadline } from '../deadline.ts';
import { type ImpactBasis, impactsOf, markVisible, repaysImpacts } from '../lists/impact-list.ts';
import type { ImpactList } from '../lists/impact-store.ts';
import type { QueryWord } from '../lists/query-words.ts';
import { wordGroups } from '../lists/word-groups.ts';
import { ALL_TYPES, VISIBLE_TYPES } from '../lists/word-kind.ts';
import type { SegmentView } from '../segment-view.ts';
import { type Bitmap, intersect, next, subtract, unite } from './bitmap.ts';
import type { CompiledQuery, Node, PhraseNode } from './compiled-query.ts';
import { type Doubt, doubtOfAll, doubtOfAny, negateDoubt } from './doubt.ts';
import { applyFilter } from './filters.ts';
import { hasPhrase } from './phrase.ts';

/** Applies a query's operators to sets of one segment's pages, the most selective first. It reads no positions. */
export class Operators {
  readonly #view: SegmentView;
  readonly #segment: number;
  readonly #basis: ImpactBasis;
  readonly #scored: QueryWord[];
  readonly #lent: Bitmap[] = [];

  /** Words that are `scored` need their impacts anyway, and are matched by them. */
  constructor(
    { model, corpus }: CompiledQuery,
    segment: number,
    scored: QueryWord[],
    deadline: Deadline,
  ) {
    this.#scored = scored;
    this.#view = corpus.segments[segment];
    this.#segment = segment;
    const { lengths } = this.#view.core;
    this.#basis = { model, meanLength: corpus.meanLength, lengths, deadline };
  }

  /** A copy of `source`, or an empty set, which is valid until `release`. */
  borrow(source?: Bitmap): Bitmap {
    const bitmap = this.#view.core.bitmaps.take(source);
    this.#lent.push(bitmap);
    return bitmap;
  }

  release(): void {
    for (const bitmap of this.#lent) this.#view.core.bitmaps.give(bitmap);
  }

  /** The word's impacts, in these pages at least. */
  impactsOf(word: QueryWord, pages: Bitmap): ImpactList {
    return impactsOf(word.lists[this.#segment], pages, this.#basis);
  }

  /** At least as many pages as the node matches. */
  estimate(node: Node): number {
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
          (least, child) => Math.min(least, this.estimate(child)),
          Infinity,
        );
      case 'or':
        return node.children.reduce((sum, child) => sum + this.estimate(child), 0);
      default:
        return Infinity;
    }
  }

  /** Removes the pages that cannot match. Those left do, but for any in the doubt that it returns. */
  narrow(node: Node, pages: Bitmap): Doubt | undefined {
    switch (node.kind) {
      case 'word':
        this.#narrowByWord(node.word, node.types, pages);
        return undefined;
      case 'phrase':
        return this.#narrowByPhrase(node, pages);
      case 'and':
        return this.#narrowByAll(node.children, pages);
      case 'or':
        return this.#narrowByAny(node.children, pages);
      case 'not':
        return this.#exclude(node.child, pages);
      default:
        applyFilter(node, this.#view, pages);
        return undefined;
    }
  }

  #narrowByWord(word: QueryWord, types: number, pages: Bitmap): void {
    if (next(pages, 0) < 0) return;
    const { bitmaps } = this.#view.core;
    const within = bitmaps.take(pages);
    this.#mark(word, types, pages.fill(0), within);
    bitmaps.give(within);
  }

  #narrowByPhrase(phrase: PhraseNode, pages: Bitmap): Doubt | undefined {
    const segment = this.#segment;
    const rarestFirst = [...new Set(phrase.words)].sort(
      (a, b) => a.lists[segment].pages - b.lists[segment].pages,
    );
    for (const word of rarestFirst) this.#narrowByWord(word, phrase.types, pages);
    if (phrase.words.length === 1) return undefined;
    return {
      pages: this.borrow(pages),
      test: (page, impacts) => hasPhrase(phrase, segment, page, impacts),
    };
  }

  #narrowByAll(children: Node[], pages: Bitmap): Doubt | undefined {
    const cost = (node: Node): number => Math.min(this.estimate(node), Number.MAX_SAFE_INTEGER);
    const doubts: Doubt[] = [];
    for (const child of children.toSorted((a, b) => cost(a) - cost(b))) {
      const doubt = this.narrow(child, pages);
      if (doubt) doubts.push(doubt);
    }
    if (doubts.length === 0) return undefined;
    const doubt = doubtOfAll(doubts, this.borrow());
    intersect(doubt.pages, pages);
    return doubt;
  }

  #narrowByAny(children: Node[], pages: Bitmap): Doubt | undefined {
    const within = this.borrow(pages);
    const sure = pages.fill(0);
    const doubts: Doubt[] = [];
    for (const child of children) {
      if (child.kind === 'word') {
        this.#mark(child.word, child.types, sure, within);
        continue;
      }
      subtract(within, sure);
      const found = this.borrow(within);
      const doubt = this.#narrowToSure(child, found);
      if (doubt) doubts.push(doubt);
      unite(sure, found);
    }
    if (doubts.length === 0) return undefined;
    const doubt = doubtOfAny(doubts, sure, this.borrow());
    unite(pages, doubt.pages);
    return doubt;
  }

  #exclude(node: Node, pages: Bitmap): Doubt | undefined {
    const excluded = this.borrow(pages);
    const doubt = this.#narrowToSure(node, excluded);
    // Past the deadline a word matches too little, and its negation would match too much.
    if (this.#basis.deadline.missed) {
      pages.fill(0);
      return undefined;
    }
    subtract(pages, excluded);
    return doubt && negateDoubt(doubt);
  }

  /** As `narrow`, but it takes the pages in doubt out too. */
  #narrowToSure(node: Node, pages: Bitmap): Doubt | undefined {
    const doubt = this.narrow(node, pages);
    if (doubt) subtract(pages, doubt.pages);
    return doubt;
  }

  /** Adds to `target` the pages of `within` that show the word in hits of these types. */
  #mark(word: QueryWord, types: number, target: Bitmap, within: Bitmap): void {
    const lists = word.lists[this.#segment];
    if (types === ALL_TYPES && (this.#scored.includes(word) || repaysImpacts(lists)))
      markVisible(this.impactsOf(word, within), target, within);
    else wordGroups.mark(lists, types & VISIBLE_TYPES, target, within);
  }
}
