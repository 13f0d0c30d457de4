import type { ScorePart } from '@cooper/protos';
import type { SegmentView } from '../segment-view.ts';
import type { Model } from './model.ts';
import { scorePart } from './score-part.ts';

export interface Boost {
  /** The start of a URL, or of a path on any site. */
  prefix: string;
  /** Added to the score. May be negative. */
  boost: number;
}

const cache = new WeakMap<SegmentView, Priors>();

/** What a segment's pages score before any word: PageRank and the operator's boosts. */
export class Priors {
  /** By ordinal. */
  readonly scores: Float64Array;
  /** The highest of each 32 pages. */
  readonly byStripe: Float64Array;
  readonly #view: SegmentView;
  readonly #model: Model;
  readonly #boosts: Boost[];

  static of(view: SegmentView, model: Model, boosts: Boost[]): Priors {
    let priors = cache.get(view);
    if (!priors || priors.#model !== model || priors.#boosts !== boosts) {
      cache.set(view, (priors = new Priors(view, model, boosts)));
    }
    return priors;
  }

  private constructor(view: SegmentView, model: Model, boosts: Boost[]) {
    const { documents, links } = view;
    this.#view = view;
    this.#model = model;
    this.#boosts = boosts;
    this.scores = new Float64Array(documents.count);
    for (let page = documents.from; page < documents.to; page++) {
      this.scores[page] = model.weights.rank * model.rankFactor(links.ranks[page]);
    }
    for (const { prefix, boost } of boosts) {
      for (const start of this.#urlStarts(prefix)) {
        for (const page of documents.withPrefix(start)) this.scores[page] += boost;
      }
    }
    const byStripe = (this.byStripe = new Float64Array(view.live.length).fill(-Infinity));
    for (let page = documents.from; page < documents.to; page++)
      byStripe[page >> 5] = Math.max(byStripe[page >> 5], this.scores[page]);
  }

  explain(page: number): ScorePart[] {
    const model = this.#model;
    const rank = this.#view.links.ranks[page];
    const url = this.#view.documents.url(page);
    return [
      scorePart('rank', model.weights.rank, model.rankFactor(rank), { count: rank }),
      ...this.#boosts
        .filter(({ prefix }) => this.#urlStarts(prefix).some((start) => url.startsWith(start)))
        .map(({ prefix, boost }) => scorePart('boost', boost, 1, { term: prefix })),
    ];
  }

  #urlStarts(prefix: string): string[] {
    return prefix.startsWith('/')
      ? this.#view.documents.tables.origins.map((origin) => origin + prefix)
      : [prefix];
  }
}
