import type { Corpus } from '../corpus.ts';
import type { RangeQuery, WordQuery } from '../query.ts';
import type { Weights } from '../weights.ts';
import { findNumbers, findStems, type Spelling } from './find-stems.ts';
import { memory } from './memory.ts';
import { WordLists } from './word-lists.ts';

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
  /** It was quoted. */
  exact: boolean;
}

/** Those that the open words were weighed by. */
let weightsInUse: Weights | undefined;

/** Call before a query's first `findWord`. It may drop the lists that are open. */
export function beginQuery(corpus: Corpus, weights: Weights): void {
  if (weights === weightsInUse) memory.trim(corpus.ownPages);
  else memory.clear();
  weightsInUse = weights;
}

/** Looks a word up in every segment of a generation. The same word gives the same object. */
export function findWord(
  corpus: Corpus,
  query: WordQuery | RangeQuery,
  weights: Weights,
): QueryWord {
  const text = query.kind === 'word' ? query.word : `${query.from}..${query.to}`;
  const plain = query.kind === 'range' || (query.match === 'forms' && !query.synonyms?.length);
  const key = plain ? text : `${query.match} ${text} ${query.synonyms?.join(' ') ?? ''}`;
  return memory.keep(corpus, key, () => {
    const lists = listsOf(corpus, query, key, weights);
    return {
      text,
      idf: corpus.idf(lists.reduce((sum, { frequency }) => sum + frequency, 0)),
      lists,
      positional: query.kind === 'word',
      exact: query.kind === 'word' && query.match === 'exact',
    };
  });
}

/** A segment's lists serve every generation that has its barrels. */
function listsOf(
  corpus: Corpus,
  query: WordQuery | RangeQuery,
  key: string,
  weights: Weights,
): WordLists[] {
  const spellings = query.kind === 'word' ? spellingsOf(corpus, query, weights) : [];
  // A prefix's completions may change with the generation.
  const spelt = spellings.length > 1 ? `${key}: ${spellings.map(({ word }) => word).join()}` : key;
  return corpus.segments.map((view) =>
    memory.keep(view.anchors ?? view.core, spelt, () => {
      const stems =
        query.kind === 'word'
          ? findStems(view, spellings, (word) => corpus.stems.of(word), weights)
          : findNumbers(view, query);
      return new WordLists(stems, view, spelt);
    }),
  );
}

function spellingsOf(corpus: Corpus, query: WordQuery, weights: Weights): Spelling[] {
  const forms = query.match !== 'exact';
  const spellings: Spelling[] = [{ word: query.word, weight: 1, forms, parts: forms }];
  for (const word of query.synonyms ?? [])
    spellings.push({ word, weight: weights.synonym, forms, parts: forms });
  if (query.match !== 'prefix') return spellings;
  for (const { word } of corpus.vocabulary.complete(query.word, MAX_COMPLETIONS))
    spellings.push({ word, weight: weights.completion, forms: false, parts: true });
  return spellings;
}
