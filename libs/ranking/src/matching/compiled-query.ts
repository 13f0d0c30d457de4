import { HitType } from '@cooper/barrels';
import type { Corpus } from '../corpus.ts';
import type { Field, Filter, Query, RangeQuery, WordQuery } from '../query.ts';
import type { Weights } from '../weights.ts';
import { beginQuery, findWord, type QueryWord } from '../lists/query-words.ts';
import { ALL_TYPES } from '../lists/word-kind.ts';
import { Model } from '../scoring/model.ts';

export interface PhraseNode {
  kind: 'phrase';
  words: QueryWord[];
  /** Where they are in `scored`, or -1. */
  places: number[];
  /** For each word, how many stars stand before it. */
  gaps: number[];
  /** The places in `words`, in the order to test them. */
  order: number[];
  types: number;
}

export type Node =
  | { kind: 'word'; word: QueryWord; types: number }
  | PhraseNode
  | Filter
  | { kind: 'and' | 'or'; children: Node[] }
  | { kind: 'not'; child: Node };

/** Neighbours in the query, as places in `scored`, with the lesser idf. */
export interface Pair {
  first: number;
  second: number;
  idf: number;
  text: string;
}

const typesOf = (field?: Field): number => (field ? 1 << HitType[field] : ALL_TYPES);

/** A query with its words looked up. Its lists are valid until the next one is compiled. */
export class CompiledQuery {
  static latest: CompiledQuery | undefined;

  readonly corpus: Corpus;
  readonly query: Query;
  readonly weights: Weights;
  readonly model: Model;
  readonly root: Node;
  /** The words that add to the score, in the query's order. */
  readonly scored: QueryWord[] = [];
  /** Their places, by falling idf. */
  readonly rarestFirst: number[];
  /** The weightiest first, so that a page that falls short is seen to early. */
  readonly pairs: Pair[] = [];
  #previous = -1;

  /** Ranking and then describing one query compiles it once. */
  static of(corpus: Corpus, query: Query, weights: Weights): CompiledQuery {
    const { latest } = CompiledQuery;
    if (latest?.corpus === corpus && latest.query === query && latest.weights === weights)
      return latest;
    CompiledQuery.latest = undefined;
    return (CompiledQuery.latest = new CompiledQuery(corpus, query, weights));
  }

  private constructor(corpus: Corpus, query: Query, weights: Weights) {
    this.corpus = corpus;
    this.query = query;
    this.weights = weights;
    this.model = Model.of(weights);
    beginQuery(corpus, weights);
    this.root = this.#compile(query, true);
    const { scored } = this;
    this.rarestFirst = scored
      .map((_, place) => place)
      .sort((a, b) => scored[b].idf - scored[a].idf);
    this.pairs.sort((a, b) => b.idf - a.idf);
  }

  #compile(query: Query, scores: boolean): Node {
    switch (query.kind) {
      case 'word':
      case 'range':
        return {
          kind: 'word',
          word: this.#word(query, scores),
          types: typesOf(query.kind === 'word' ? query.field : undefined),
        };
      case 'phrase': {
        const node: PhraseNode = {
          kind: 'phrase',
          words: [],
          places: [],
          gaps: [],
          order: [],
          types: typesOf(query.field),
        };
        let stars = 0;
        for (const word of query.words) {
          if (word === null) stars++;
          else {
            node.words.push(this.#word({ kind: 'word', word, match: 'exact' }, scores));
            node.gaps.push(stars);
            stars = 0;
          }
        }
        node.places = node.words.map((word) => this.scored.indexOf(word));
        node.order = [...node.words.keys()];
        // Only where distances are fixed can the rarest words rule a page out first.
        if (!query.words.includes(null))
          node.order.sort((a, b) => node.words[b].idf - node.words[a].idf);
        return node;
      }
      case 'and':
      case 'or':
        return {
          kind: query.kind,
          children: query.children.map((child) => this.#compile(child, scores)),
        };
      case 'not':
        return { kind: 'not', child: this.#compile(query.child, false) };
      default:
        return query;
    }
  }

  #word(query: WordQuery | RangeQuery, scores: boolean): QueryWord {
    const word = findWord(this.corpus, query, this.weights);
    if (scores) this.#score(word);
    return word;
  }

  #score(word: QueryWord): void {
    if (!this.scored.includes(word)) this.scored.push(word);
    const previous = this.#previous;
    const place = (this.#previous = word.positional ? this.scored.indexOf(word) : -1);
    if (previous < 0 || place < 0 || previous === place) return;
    if (this.pairs.some(({ first, second }) => first === previous && second === place)) return;
    const idf = Math.min(this.scored[previous].idf, word.idf);
    this.pairs.push({
      first: previous,
      second: place,
      idf,
      text: `${this.scored[previous].text} ${word.text}`,
    });
  }
}
