import type { Corpus } from '../corpus.ts';
import type { RangeQuery, WordQuery } from '../query.ts';
import type { Weights } from '../weights.ts';
import { findNumbers, findTerms, type FoundTerm, type Spelling } from './find-terms.ts';
import { postings, WordLists } from './word-lists.ts';

/** A prefix stands for this many of its commonest completions. */
export const MAX_COMPLETIONS = 50;

/** Lists stay open for later queries until they take this much memory, and then all are dropped. */
const MAX_OPEN_BYTES = 40 << 20;
const BYTES_PER_TERM = 400;

/** A distinct word or range of a query. */
export interface QueryWord {
  text: string;
  idf: number;
  /** By segment. */
  lists: WordLists[];
  /** Whether its hits are read for proximity and names, which a range's many terms would make slow. */
  positional: boolean;
  /** It was quoted. */
  exact: boolean;
}

/** Looks words up in every segment of one generation. */
export class QueryWords {
  static #current: QueryWords | undefined;

  readonly corpus: Corpus;
  readonly weights: Weights;
  readonly #open = new Map<string, QueryWord>();
  #terms = 0;

  /** Call between queries, since it may drop the lists that are open. */
  static of(corpus: Corpus, weights: Weights): QueryWords {
    const current = QueryWords.#current;
    if (
      current?.corpus === corpus &&
      current.weights === weights &&
      postings.size + current.#terms * BYTES_PER_TERM < MAX_OPEN_BYTES
    )
      return current;
    postings.clear();
    return (QueryWords.#current = new QueryWords(corpus, weights));
  }

  private constructor(corpus: Corpus, weights: Weights) {
    this.corpus = corpus;
    this.weights = weights;
  }

  find(query: WordQuery | RangeQuery): QueryWord {
    const text = query.kind === 'word' ? query.word : `${query.from}..${query.to}`;
    const plain = query.kind === 'range' || (query.match === 'forms' && !query.synonyms?.length);
    const key = plain ? text : `${query.match} ${text} ${query.synonyms?.join(' ') ?? ''}`;
    let word = this.#open.get(key);
    if (!word) this.#open.set(key, (word = this.#lookUp(query, text)));
    return word;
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
      this.#terms += terms.length + 1;
      return new WordLists(terms, view.core.stemmers);
    });
    return {
      text,
      idf: corpus.idf(pages / 64),
      lists,
      positional: query.kind === 'word',
      exact: query.kind === 'word' && query.match === 'exact',
    };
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
