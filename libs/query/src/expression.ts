import type { Field, Query } from '@cooper/ranking';

/** A folded word, and where it stands in the text of the query. */
export interface TypedWord {
  word: string;
  start: number;
  end: number;
}

/** What stands between two spaces, or between two quotes. It has at least one word. */
export interface Term {
  kind: 'term';
  quoted: boolean;
  /** A null is a `*` between quoted words. */
  words: (TypedWord | null)[];
  field?: Field;
}

/** A filter or a range, which needs no more work to become a query. */
export interface Condition {
  kind: 'condition';
  query: Query;
}

/** A query as it was typed. Unlike a `Query`, it knows where its words and spaces were. */
export type Expression =
  | Term
  | Condition
  | { kind: 'and'; children: Expression[] }
  | { kind: 'or'; children: Expression[] }
  | { kind: 'not'; child: Expression };

export interface ParsedQuery {
  text: string;
  /** A page must match all of these. Empty where the text has no words. */
  clauses: Expression[];
}

/** The terms that a page is wanted for, in the order typed: those outside any exclusion. */
export function wantedTerms(expressions: Expression[]): Term[] {
  return expressions.flatMap((expression) => {
    if (expression.kind === 'term') return [expression];
    return 'children' in expression ? wantedTerms(expression.children) : [];
  });
}

export function wordsOf(term: Term): TypedWord[] {
  return term.words.filter((word) => word !== null);
}
