import type { Field, Query } from '@cooper/ranking';
import { isUnspaced, partsOf, splitWords } from '@cooper/words';
import { allOf, anyOf, NOTHING } from './combine.ts';
import {
  type Expression,
  type ParsedQuery,
  type Term,
  type TypedWord,
  wordsOf,
} from './expression.ts';
import type { Synonyms } from './synonyms.ts';

export interface CompileOptions {
  /** What a page must match besides the text, from `compileFilters`. */
  filters?: Query[];
  synonyms?: Synonyms;
  /** Whether a word that ends the text is a prefix. */
  prefix?: boolean;
  /** Whether identifiers also match by their parts, and unspaced runs by their dictionary words. */
  byParts?: boolean;
}

export interface CompiledQuery {
  /** Matches the pages that have everything. */
  full: Query;
  /** The space-separated words, which a partial match may lack. Empty where there are operators. */
  droppable: Query[];
  /** The filters and exclusions, which a partial match must still pass. */
  required: Query[];
}

let segmenter: Intl.Segmenter | undefined;

function exactly(words: (string | null)[], field: Field | undefined): Query {
  const [word] = words;
  return words.length === 1 && word !== null
    ? { kind: 'word', word, match: 'exact', field }
    : { kind: 'phrase', words, field };
}

/** Groups the unspaced characters that touch. Any other word is a run by itself. */
function runsOf(words: TypedWord[]): TypedWord[][] {
  const runs: TypedWord[][] = [];
  words.forEach((word, i) => {
    const last = words[i - 1];
    const continues = last?.end === word.start && isUnspaced(last.word) && isUnspaced(word.word);
    if (continues) runs[runs.length - 1].push(word);
    else runs.push([word]);
  });
  return runs;
}

function isPlain(expression: Expression): expression is Term & { quoted: false } {
  return expression.kind === 'term' && !expression.quoted && !expression.field;
}

function isRestriction(expression: Expression): boolean {
  if (expression.kind === 'condition') return expression.query.kind !== 'range';
  if (expression.kind === 'term') return false;
  return expression.kind === 'not' || expression.children.every(isRestriction);
}

class Compiler {
  readonly #text: string;
  readonly #options: CompileOptions;

  constructor(text: string, options: CompileOptions) {
    this.#text = text;
    this.#options = options;
  }

  /** Compiles each in turn, except that plain terms which spell out a synonym become one query. */
  sequence(expressions: Expression[]): Query[] {
    const queries: Query[] = [];
    for (let at = 0; at < expressions.length;) {
      const { length, others } = this.#synonymsAt(expressions, at);
      const typed = expressions.slice(at, (at += length)).map((each) => this.#expression(each));
      queries.push(anyOf([allOf(typed), ...others.map((other) => exactly(other, undefined))]));
    }
    return queries;
  }

  /** The synonyms of the longest phrase that starts here, and how many terms it takes. */
  #synonymsAt(expressions: Expression[], at: number): { length: number; others: string[][] } {
    const { synonyms } = this.#options;
    let found = { length: 1, others: [] as string[][] };
    if (!synonyms) return found;
    const words: string[] = [];
    for (let end = at; end < expressions.length && words.length < synonyms.longest; end++) {
      const expression = expressions[end];
      if (!isPlain(expression)) break;
      words.push(...wordsOf(expression).map(({ word }) => word));
      const others = words.length > 1 ? synonyms.of(words) : [];
      if (others.length > 0) found = { length: end - at + 1, others };
    }
    return found;
  }

  #expression(expression: Expression): Query {
    switch (expression.kind) {
      case 'condition':
        return expression.query;
      case 'term':
        return this.#term(expression);
      case 'and':
        return allOf(this.sequence(expression.children));
      case 'or':
        return anyOf(expression.children.flatMap((child) => this.sequence([child])));
      case 'not':
        // Whatever widens a match would here throw out pages that the person did not name.
        return { kind: 'not', child: new Compiler(this.#text, {}).#expression(expression.child) };
    }
  }

  #term(term: Term): Query {
    const { quoted, words, field } = term;
    if (quoted)
      return exactly(
        words.map((word) => word && word.word),
        field,
      );
    return allOf(
      runsOf(wordsOf(term)).map((run) =>
        run.length === 1 ? this.#word(run[0], field) : this.#run(run, field),
      ),
    );
  }

  #word({ word, start, end }: TypedWord, field: Field | undefined): Query {
    const { prefix, synonyms, byParts } = this.#options;
    const match = prefix && end === this.#text.length ? 'prefix' : 'forms';
    const others = synonyms?.of([word]) ?? [];
    const single = others.filter((other) => other.length === 1).flat();
    const choices: Query[] = [
      { kind: 'word', word, match, field, synonyms: single.length > 0 ? single : undefined },
      ...others.filter((other) => other.length > 1).map((other) => exactly(other, field)),
    ];
    const parts = byParts ? partsOf(this.#text.slice(start, end)) : [];
    if (parts.length > 0) {
      const matchOf = (i: number): typeof match => (i === parts.length - 1 ? match : 'forms');
      choices.push(
        allOf(parts.map((part, i) => ({ kind: 'word', word: part, match: matchOf(i), field }))),
      );
    }
    return anyOf(choices);
  }

  #run(run: TypedWord[], field: Field | undefined): Query {
    if (!this.#options.byParts)
      return exactly(
        run.map(({ word }) => word),
        field,
      );
    segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
    const typed = this.#text.slice(run[0].start, run[run.length - 1].end);
    return allOf(
      [...segmenter.segment(typed)]
        .map(({ segment }) => splitWords(segment).map(({ word }) => word))
        .filter((words) => words.length > 0)
        .map((words) => exactly(words, field)),
    );
  }
}

export function compileQuery(
  { text, clauses }: ParsedQuery,
  options: CompileOptions = {},
): CompiledQuery {
  const compiler = new Compiler(text, options);
  const sought = clauses.filter((clause) => !isRestriction(clause));
  const queries = compiler.sequence(sought);
  const required = [
    ...compiler.sequence(clauses.filter(isRestriction)),
    ...(options.filters ?? []),
  ];
  const all = [...queries, ...required];
  return {
    // Text without a word in it finds nothing, but a blank lists whatever passes the filters.
    full: all.length === 0 || (clauses.length === 0 && text.trim() !== '') ? NOTHING : allOf(all),
    droppable: sought.every(isPlain) ? queries : [],
    required,
  };
}

/** Matches the pages that have some of the words but not all. Undefined where none can be dropped. */
export function partialMatches({ droppable, required }: CompiledQuery): Query | undefined {
  if (droppable.length < 2) return undefined;
  return allOf([anyOf(droppable), { kind: 'not', child: allOf(droppable) }, ...required]);
}
