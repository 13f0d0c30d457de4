import type { Operator, Token } from './lexer.ts';

function isOperator(token: Token): token is Operator {
  return token.kind === 'AND' || token.kind === 'OR' || token.kind === 'NOT';
}

function endsOperand(token: Token | undefined): boolean {
  return token !== undefined && token.kind !== 'open' && !isOperator(token);
}

function startsOperand(token: Token | undefined): boolean {
  return token !== undefined && !['close', 'AND', 'OR'].includes(token.kind);
}

/** Drops the parentheses that are never closed or hold nothing. */
function dropStrayParentheses(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  const opened: Token[] = [];
  for (const token of tokens) {
    if (token.kind === 'open') opened.push(token);
    if (token.kind === 'close' && opened.pop() === kept.at(-1)) {
      kept.pop();
      const before = kept.at(-1);
      if (before?.kind === 'NOT' && !before.literal) kept.pop();
    } else {
      kept.push(token);
    }
  }
  return opened.length > 0 ? kept.filter((token) => !opened.includes(token)) : kept;
}

/** Makes any tokens grammatical: an operator that lacks an operand becomes the word that it is. */
export function mendStraySyntax(tokens: Token[]): Token[] {
  const mended = dropStrayParentheses(tokens);
  for (let i = mended.length - 1; i >= 0; i--) {
    const token = mended[i];
    if (!isOperator(token)) continue;
    const hasLeft = token.kind === 'NOT' || endsOperand(mended[i - 1]);
    if (hasLeft && startsOperand(mended[i + 1])) continue;
    if (token.literal) mended[i] = token.literal;
    else mended.splice(i, 1);
  }
  return mended;
}

/** Whether the operand that starts here has filters and nothing else. */
function onlyFilters(tokens: Token[], start: number): boolean {
  let depth = 0;
  for (const token of tokens.slice(start)) {
    if (token.kind === 'term') return false;
    if (token.kind === 'condition' && token.query.kind === 'range') return false;
    if (token.kind === 'open') depth++;
    if (token.kind === 'close') depth--;
    if (depth === 0 && !isOperator(token)) break;
  }
  return true;
}

/** Reads `NOT` as a word and a minus sign as punctuation, except before filters. */
export function withoutExclusions(tokens: Token[]): Token[] {
  return tokens.flatMap((token, i) =>
    token.kind === 'NOT' && !onlyFilters(tokens, i + 1) ? (token.literal ?? []) : token,
  );
}
