import { HitType } from '@cooper/barrels';
import type { Corpus } from '../corpus.ts';
import type { Field, Filter, Query, RangeQuery, WordQuery } from '../query.ts';
import type { Weights } from '../weights.ts';
import { findNumbers, findTerms, type FoundTerm, type Spelling } from './find-terms.ts';
import { ALL_TYPES, postings, WordLists } from './word-lists.ts';

/** A prefix stands for this many of its commonest completions. */
export const MAX_COMPLETIONS = 50;

/** A distinct word or range of a query. */
export interface QueryWord {
  text: string;
  idf: number;
  /** By segment. */
  lists: WordLists[];
  /** Whether its hits are read for proximity and names, which a range's many terms would make slow. */
  positional: boolean;
}

export interface PhraseNode {
  kind: 'phrase';
  words: QueryWord[];
  /** For each word, how many stars stand before it. */
  gaps: number[];
  types: number;
}

export type Node =
  | { kind: 'word'; word: QueryWord; types: number }
  | PhraseNode
  | Filter
  | { kind: 'and' | 'or'; children: Node[] }
  | { kind: 'not'; child: Node };

const typesOf = (field?: Field): number => (field ? 1 << HitType[field] : ALL_TYPES);

/** A query with its words looked up. Its lists are valid until the next one is compiled. */
export class CompiledQuery {
  static latest: CompiledQuery | undefined;

  readonly corpus: Corpus;
  readonly query: Query;
  readonly weights: Weights;
  readonly root: Node;
  /** The words that add to the score, in the query's order. */
  readonly scored: QueryWord[] = [];
  /** Neighbours in the query, as places in `scored`. */
  readonly pairs: [number, number][] = [];
  readonly #words = new Map<string, QueryWord>();
  #previous = -1;

  /** Ranking and then describing one query looks its words up once. */
  static of(corpus: Corpus, query: Query, weights: Weights): CompiledQuery {
    const { latest } = CompiledQuery;
    if (latest?.corpus === corpus && latest.query === query && latest.weights === weights)
      return latest;
    CompiledQuery.latest = undefined;
    postings.clear();
    return (CompiledQuery.latest = new CompiledQuery(corpus, query, weights));
  }

  private constructor(corpus: Corpus, query: Query, weights: Weights) {
    this.corpus = corpus;
    this.query = query;
    this.weights = weights;
    this.root = this.#compile(query, true);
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
          gaps: [],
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
    const text = query.kind === 'word' ? query.word : `${query.from}..${query.to}`;
    const key =
      query.kind === 'word' ? `${query.match} ${text} ${query.synonyms?.join(' ') ?? ''}` : text;
    let word = this.#words.get(key);
    if (!word) this.#words.set(key, (word = this.#lookUp(query, text)));
    if (scores) this.#score(word);
    return word;
  }

  #score(word: QueryWord): void {
    if (!this.scored.includes(word)) this.scored.push(word);
    const previous = this.#previous;
    const place = (this.#previous = word.positional ? this.scored.indexOf(word) : -1);
    if (previous < 0 || place < 0 || previous === place) return;
    if (!this.pairs.some(([first, second]) => first === previous && second === place))
      this.pairs.push([previous, place]);
  }

  #lookUp(query: WordQuery | RangeQuery, text: string): QueryWord {
    const { corpus, weights } = this;
    const spellings = query.kind === 'word' ? this.#spellings(query) : [];
    // In whole 64ths, so that the sum is the same however the pages are cut into segments.
    let pages = 0;
    const lists = corpus.segments.map((view) => {
      const terms: FoundTerm[] =
        query.kind === 'word' ? findTerms(view, spellings, weights) : findNumbers(view, query);
      for (const term of terms)
        if (!term.hidden && term.barrel !== view.anchors)
          pages += term.pages * Math.round(term.weight * 64);
      return new WordLists(terms);
    });
    return { text, idf: corpus.idf(pages / 64), lists, positional: query.kind === 'word' };
  }

  #spellings({ word, match, synonyms }: WordQuery): Spelling[] {
    const { corpus, weights } = this;
    const forms = match !== 'exact';
    const spellings: Spelling[] = [
      { stems: corpus.stems.of(word), weight: 1, forms, parts: forms },
    ];
    for (const synonym of synonyms ?? [])
      spellings.push({
        stems: corpus.stems.of(synonym),
        weight: weights.synonym,
        forms,
        parts: forms,
      });
    if (match !== 'prefix') return spellings;
    for (const completion of corpus.vocabulary.complete(word, MAX_COMPLETIONS)) {
      spellings.push({
        stems: corpus.stems.of(completion.word),
        weight: weights.completion,
        forms: false,
        parts: true,
      });
    }
    return spellings;
  }
}
