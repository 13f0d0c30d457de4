import type { Field } from '@cooper/ranking';
import type { Expression, ParsedQuery } from './expression.ts';
import { type Token, tokenize } from './lexer.ts';
import {
  MAX_QUERY_DEPTH,
  MAX_QUERY_LENGTH,
  MAX_QUERY_RANGES,
  MAX_QUERY_WORDS,
  QueryError,
} from './limits.ts';
import { mendStraySyntax, withoutExclusions } from './stray-syntax.ts';

/**
 *     clauses = either+
 *     either  = both ("OR" both)*
 *     both    = operand ("AND" operand)*
 *     operand = ("NOT" | "-")* (term | condition | "(" clauses ")")
 *
 * A space binds loosest, so `site:a.test b OR c` keeps both words to the site.
 */
class Parser {
  readonly #tokens: Token[];
  #at = 0;
  #depth = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  clauses(field?: Field): Expression[] {
    const clauses: Expression[] = [];
    while (this.#at < this.#tokens.length && !this.#accept('close')) {
      const clause = this.#either(field);
      if (clause.kind === 'and') clauses.push(...clause.children);
      else clauses.push(clause);
    }
    return clauses;
  }

  #either(field?: Field): Expression {
    const children = [this.#both(field)];
    while (this.#accept('OR')) children.push(this.#both(field));
    return children.length === 1 ? children[0] : { kind: 'or', children };
  }

  #both(field?: Field): Expression {
    const children = [this.#operand(field)];
    while (this.#accept('AND')) children.push(this.#operand(field));
    return children.length === 1 ? children[0] : { kind: 'and', children };
  }

  #operand(field?: Field): Expression {
    let excluded = false;
    while (this.#accept('NOT')) excluded = !excluded;
    const child = this.#primary(field);
    return excluded ? { kind: 'not', child } : child;
  }

  #primary(field?: Field): Expression {
    const token = this.#tokens[this.#at++];
    if (token.kind === 'condition') return token;
    if (token.kind === 'term') return field && !token.field ? { ...token, field } : token;
    if (token.kind !== 'open') throw new Error(`A stray ${token.kind} reached the parser`);
    if (++this.#depth > MAX_QUERY_DEPTH) {
      throw new QueryError(`The query has more than ${MAX_QUERY_DEPTH} levels of parentheses.`);
    }
    const children = this.clauses(token.field ?? field);
    this.#depth--;
    return children.length === 1 ? children[0] : { kind: 'and', children };
  }

  #accept(kind: Token['kind']): boolean {
    if (this.#tokens[this.#at]?.kind !== kind) return false;
    this.#at++;
    return true;
  }
}

function countWords(tokens: Token[]): number {
  let count = 0;
  for (const token of tokens) {
    if (token.kind === 'term') count += token.words.length;
    else if (token.kind === 'condition') count++;
  }
  return count;
}

function parseTokens(tokens: Token[]): Expression[] {
  if (countWords(tokens) > MAX_QUERY_WORDS) {
    throw new QueryError(`The query has more than ${MAX_QUERY_WORDS} words.`);
  }
  const ranges = tokens.filter(
    (token) => token.kind === 'condition' && token.query.kind === 'range',
  );
  if (ranges.length > MAX_QUERY_RANGES)
    throw new QueryError(`The query has more than ${MAX_QUERY_RANGES} ranges.`);
  return new Parser(tokens).clauses();
}

/** Any text is a query. Throws a `QueryError` only past a stated limit. */
export function parseQuery(text: string): ParsedQuery {
  if (text.length > MAX_QUERY_LENGTH) {
    throw new QueryError(`The query is longer than ${MAX_QUERY_LENGTH} characters.`);
  }
  const tokens = mendStraySyntax(tokenize(text));
  const clauses = parseTokens(tokens);
  // Whoever types only `NOT NULL` or `-rf` is looking for it.
  const onlyExcludes = clauses.every((clause) => clause.kind === 'not');
  return { text, clauses: onlyExcludes ? parseTokens(withoutExclusions(tokens)) : clauses };
}
