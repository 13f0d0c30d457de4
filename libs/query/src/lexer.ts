import type { Field } from '@cooper/ranking';
import { splitWords } from '@cooper/words';
import type { Condition, Term, TypedWord } from './expression.ts';
import { FILTER_OPERATORS } from './filters.ts';

/** `literal` is what the operator means where it turns out to be stray. A minus sign has none. */
export interface Operator {
  kind: 'AND' | 'OR' | 'NOT';
  literal?: Term;
}

export type Token =
  | Term
  | Condition
  | Operator
  | { kind: 'open'; field?: Field }
  | { kind: 'close' };

const FIELDS = new Map<string, Field>([
  ['intitle', 'title'],
  ['inurl', 'url'],
]);
const QUOTE = /["“”„‟«»＂]/;
const SPACE = /\s/;
const OPERATOR_NAME = /([a-z]+):(?=\S)/iy;
const RANGE = /^\p{Sc}?(\d{1,15}(?:\.\d+)?)\.\.\p{Sc}?(\d{1,15}(?:\.\d+)?)$/u;

class Lexer {
  readonly tokens: Token[] = [];
  readonly #text: string;
  #at = 0;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
    while (this.#at < text.length) {
      if (SPACE.test(text[this.#at])) this.#at++;
      else if (text[this.#at] === ')' && this.#depth > 0) this.#close();
      else this.#operand();
    }
  }

  #close(): void {
    this.tokens.push({ kind: 'close' });
    this.#depth--;
    this.#at++;
  }

  #operand(): void {
    const text = this.#text;
    const tokens = this.tokens;
    // Two dashes start an option such as `--force`, and a dash that ends a quote is a hyphen.
    const excluded =
      text[this.#at] === '-' &&
      /[^\s\-)]/.test(text.charAt(this.#at + 1)) &&
      /^[\s(]?$/.test(text.charAt(this.#at - 1));
    if (excluded) this.#at++;
    const token = this.#namedOperand() ?? this.#bareOperand(undefined, !excluded);
    if (!token) return;
    if (excluded) tokens.push({ kind: 'NOT' });
    tokens.push(token);
  }

  /** Reads `name:value`, or nothing where that is not an operator with a value that fits it. */
  #namedOperand(): Token | undefined {
    const start = this.#at;
    OPERATOR_NAME.lastIndex = start;
    const name = OPERATOR_NAME.exec(this.#text)?.[1].toLowerCase();
    if (name === undefined) return undefined;
    this.#at = OPERATOR_NAME.lastIndex;
    const field = FIELDS.get(name);
    const token = field ? this.#bareOperand(field, false) : this.#filter(name);
    if (!token) this.#at = start;
    return token;
  }

  #filter(name: string): Condition | undefined {
    const value = this.#text.slice(...(this.#quotation() ?? this.#chunk())).trim();
    const query = value === '' ? undefined : FILTER_OPERATORS.get(name)?.(value);
    return query && { kind: 'condition', query };
  }

  #bareOperand(field: Field | undefined, mayBeOperator: boolean): Token | undefined {
    if (this.#text[this.#at] === '(') {
      this.#at++;
      this.#depth++;
      return { kind: 'open', field };
    }
    const quotation = this.#quotation();
    if (quotation) return this.#phrase(...quotation, field);

    const [start, end] = this.#chunk();
    const chunk = this.#text.slice(start, end);
    const range = field ? null : RANGE.exec(chunk);
    if (range) {
      const [from, to] = [Number(range[1]), Number(range[2])].sort((a, b) => a - b);
      return { kind: 'condition', query: { kind: 'range', from, to } };
    }
    const words = this.#words(start, end);
    if (words.length === 0) return undefined;
    const term: Term = { kind: 'term', quoted: false, words, field };
    const isOperator = mayBeOperator && (chunk === 'AND' || chunk === 'OR' || chunk === 'NOT');
    return isOperator ? { kind: chunk, literal: term } : term;
  }

  /** Reads a pair of quotes, if one starts here, and returns the span between them. */
  #quotation(): [number, number] | undefined {
    if (!QUOTE.test(this.#text.charAt(this.#at))) return undefined;
    const start = this.#at + 1;
    const length = this.#text.slice(start).search(QUOTE);
    if (length < 0) return undefined;
    this.#at = start + length + 1;
    return [start, start + length];
  }

  /** Reads up to a space or the end of a group. The parentheses of `f(x)` are text. */
  #chunk(): [number, number] {
    const start = this.#at;
    for (let inner = 0; this.#at < this.#text.length; this.#at++) {
      const character = this.#text[this.#at];
      if (SPACE.test(character)) break;
      if (character === '(') inner++;
      else if (character === ')' && inner > 0) inner--;
      else if (character === ')' && this.#depth > 0) break;
    }
    return [start, this.#at];
  }

  #phrase(start: number, end: number, field: Field | undefined): Term | undefined {
    const words: (TypedWord | null)[] = [];
    for (const piece of this.#text.slice(start, end).matchAll(/\S+/g)) {
      const at = start + piece.index;
      if (piece[0] !== '*') words.push(...this.#words(at, at + piece[0].length));
      else if (words.length > 0) words.push(null);
    }
    while (words.at(-1) === null) words.pop();
    return words.length > 0 ? { kind: 'term', quoted: true, words, field } : undefined;
  }

  #words(from: number, to: number): TypedWord[] {
    return splitWords(this.#text.slice(from, to)).map(({ word, start, end }) => ({
      word,
      start: from + start,
      end: from + end,
    }));
  }
}

/** Never fails. Every `close` has an `open`, but an `open` or an operator may be stray. */
export function tokenize(text: string): Token[] {
  return new Lexer(text).tokens;
}
