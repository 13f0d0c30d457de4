import type { PageType } from '@cooper/extract';

export type Field = 'title' | 'url';

/** One word, folded by `@cooper/words`. */
export interface WordQuery {
  kind: 'word';
  word: string;
  /**
   * `forms` also finds words of the same stem, and the word as a part of an identifier.
   * `prefix` also finds the `MAX_COMPLETIONS` commonest words that start with it.
   */
  match: 'forms' | 'exact' | 'prefix';
  field?: Field;
  /** Other words that count as this one, for less. */
  synonyms?: string[];
}

/** Exact words side by side. A null stands for one or more words, and never at either end. */
export interface PhraseQuery {
  kind: 'phrase';
  words: (string | null)[];
  field?: Field;
}

/** Any number between the two, inclusive. */
export interface RangeQuery {
  kind: 'range';
  from: number;
  to: number;
}

export type Filter =
  /** The host or its subdomains (empty for any; with a port, that port only), and a path prefix. */
  | { kind: 'site'; host: string; path: string }
  /** In lower case. `pt` covers `pt-br`. */
  | { kind: 'language'; tag: string }
  | { kind: 'type'; type: PageType }
  /** Milliseconds since the Unix epoch, `to` exclusive. Pages with no date never match. */
  | { kind: 'date'; from: number; to: number };

/**
 * What to match: plain data, so that it can cross the network. Every word, phrase and range outside
 * a `not` adds to the score, and neighbouring words add their proximity. An empty `or` matches nothing.
 */
export type Query =
  | WordQuery
  | PhraseQuery
  | RangeQuery
  | Filter
  | { kind: 'and'; children: Query[] }
  | { kind: 'or'; children: Query[] }
  | { kind: 'not'; child: Query };
