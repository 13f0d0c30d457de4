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
  addTo: (table: SymbolTable, token: number) => number;
}

function blockTokens(documents: DocumentIndex): Tokens {
  const pieces = new PieceList(documents.file);
  const decoder = new BlockTextReader(documents);
  return {
    count: 2 * pieces.count,
    read: (ordinal, page) => decoder.read(ordinal, page),
    addTo: (table, token) => pieces.addTo(table, token >> 1, token & 1 ? SPACED : 0),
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
    addTo: (table, token) =>
      table.token(entries, starts[token], starts[token + 1], kinds[token] & (WORD | SPACED)),
  };
}

/** Reads an input's pages as tokens of a new segment, which learns only those of the pages read. */
export class TextSource {
  readonly #tokens: Tokens;
  readonly #table: SymbolTable;
  /** By the input's token. Zero until it is met. */
  readonly #symbols: Int32Array;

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
    for (let i = start; i < end; i += step)
      tokens[i] = symbols[tokens[i]] ||= this.#tokens.addTo(this.#table, tokens[i]);
  }
}
