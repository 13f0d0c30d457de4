import { grow } from '@cooper/storage';
import type { DocumentIndex } from '../document-index.ts';
import { PieceList } from '../piece-list.ts';
import type { PlanInput } from '../segment-plan.ts';
import { BlockTextReader } from '../text-encoder.ts';
import { Dictionary } from './dictionary.ts';
import { SPACED, WORD } from './kind.ts';
import { type PageText, SECTION_FIELDS } from './page-layout.ts';
import { StoredText } from './stored-text.ts';
import type { SymbolTable } from './symbol-table.ts';

/** The text of a forward block or a segment, in its own numbering of tokens. */
interface Tokens {
  count: number;
  read: (ordinal: number, page: PageText) => void;
  ask: (table: SymbolTable, token: number) => void;
}

function blockTokens(documents: DocumentIndex): Tokens {
  const pieces = new PieceList(documents.file);
  const decoder = new BlockTextReader(documents);
  return {
    count: 2 * pieces.count,
    read: (ordinal, page) => decoder.read(ordinal, page),
    ask: (table, token) => pieces.ask(table, token >> 1, token & 1 ? SPACED : 0),
  };
}

function segmentTokens(documents: DocumentIndex): Tokens {
  const dictionary = new Dictionary(documents.file);
  const { entries, starts, kinds } = dictionary;
  const text = new StoredText();
  return {
    count: kinds.length,
    read: (ordinal, page) => {
      text.open(documents, dictionary, ordinal);
      text.readAll(page);
    },
    ask: (table, token) =>
      table.ask(entries, starts[token], starts[token + 1], kinds[token] & (WORD | SPACED)),
  };
}

/** Reads an input's pages as tokens of a new segment, which learns only those of the pages read. */
export class TextSource {
  readonly #tokens: Tokens;
  readonly #table: SymbolTable;
  /** By the input's token. Zero until it is met. */
  readonly #symbols: Int32Array;
  /** The tokens of a page that are met for the first time, and their symbols. */
  #fresh = new Int32Array(0);
  #answers = new Int32Array(0);

  constructor({ source, documents }: PlanInput, table: SymbolTable) {
    this.#tokens = source.kind === 'forward' ? blockTokens(documents) : segmentTokens(documents);
    this.#table = table;
    this.#symbols = new Int32Array(this.#tokens.count);
  }

  read(ordinal: number, page: PageText): void {
    this.#tokens.read(ordinal, page);
    this.#translate(page.symbols, 0, page.count, 1);
    this.#translate(page.sections, SECTION_FIELDS - 1, page.sectionsEnd, SECTION_FIELDS);
  }

  #translate(tokens: Int32Array, start: number, end: number, step: number): void {
    const symbols = this.#symbols;
    const fresh = (this.#fresh = grow(this.#fresh, Math.min(end, symbols.length)));
    let count = 0;
    for (let i = start; i < end; i += step) {
      if (symbols[tokens[i]] !== 0) continue;
      symbols[(fresh[count++] = tokens[i])] = -1;
    }
    if (count > 0) this.#learn(count);
    for (let i = start; i < end; i += step) tokens[i] = symbols[tokens[i]];
  }

  #learn(count: number): void {
    const fresh = this.#fresh;
    const answers = (this.#answers = grow(this.#answers, count));
    for (let i = 0; i < count; i++) this.#tokens.ask(this.#table, fresh[i]);
    this.#table.answer(count, answers);
    for (let i = 0; i < count; i++) this.#symbols[fresh[i]] = answers[i];
  }
}
