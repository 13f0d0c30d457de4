import { ByteWriter, grow, type SectionWriter } from '@cooper/storage';
import { PieceTable } from '../../piece-table.ts';
import { writeDeflated, writeJson } from '../../sections.ts';
import { MAX_BITS, SLACK } from './bits.ts';
import type { Code } from './dictionary.ts';
import { ENDS_LINE, ENDS_SENTENCE, kindOf, PHRASE, WORD_SHIFT } from './kind.ts';
import { codeLengths, PrefixCode } from './prefix-code.ts';

/** The symbol that starts a copy. */
export const COPY = 0;
/** Copies are found after the code is made. They are reckoned at one for this many other symbols. */
const SYMBOLS_PER_COPY = 10;

/** Longer than any piece or fragment. */
const widened = new Uint16Array(1024);

/** By the symbols of a `SymbolTable`. */
export interface Encoding {
  /** A symbol's number in the dictionary. */
  numbers: Int32Array;
  /** Its code, after a bit that is set to show where the code starts. */
  codes: Int32Array;
  kinds: Uint16Array;
}

/** The symbols of a segment that is being built, numbered as they are met. */
export class SymbolTable {
  count = COPY + 1;
  /** By symbol, and replaced as they grow. Only symbols with uses get a code. */
  uses = new Float64Array(1024);
  kinds = new Uint16Array(1024);
  /** Where a symbol lies in `#spellings` or `#phraseTokens`. */
  #starts = new Uint32Array(1024);
  #sizes = new Uint16Array(1024);
  readonly #spellings = new ByteWriter();
  #phraseTokens = new Int32Array(1024);
  #phraseTokenCount = 0;
  /** Holds a byte in each code unit. */
  readonly #pieces = new PieceTable();
  #symbolOfPiece = new Int32Array(1024);

  /** In all phrases. */
  get phraseTokenCount(): number {
    return this.#phraseTokenCount;
  }

  /** The symbol for a token's UTF-8. `flags` may have `WORD` and `SPACED`. */
  token(bytes: Buffer, start: number, end: number, flags: number): number {
    for (let i = start; i < end; i++) widened[i - start] = bytes[i];
    const known = this.#pieces.count;
    const piece = this.#pieces.intern(widened, 0, end - start, flags >> 1);
    if (piece < known) return this.#symbolOfPiece[piece];
    const symbol = this.#add(kindOf(bytes, start, end, flags), this.#spellings.length, end - start);
    this.#spellings.bytes(bytes, start, end);
    this.#symbolOfPiece = grow(this.#symbolOfPiece, piece + 1);
    return (this.#symbolOfPiece[piece] = symbol);
  }

  /** Makes a symbol for a run of tokens. */
  addPhrase(tokens: Int32Array, start: number, end: number): number {
    const first = this.#phraseTokenCount;
    this.#phraseTokens = grow(this.#phraseTokens, first + end - start);
    let words = 0;
    for (let i = start; i < end; i++) {
      this.#phraseTokens[this.#phraseTokenCount++] = tokens[i];
      words += this.kinds[tokens[i]] >> WORD_SHIFT;
    }
    const flags = PHRASE | ENDS_SENTENCE | (this.kinds[tokens[end - 1]] & ENDS_LINE);
    return this.#add((words << WORD_SHIFT) | flags, first, end - start);
  }

  /** Counts copies of a phrase that were counted as their tokens. */
  moveUses(phrase: number, copies: number): void {
    const { uses } = this;
    uses[phrase] += copies;
    for (let at = this.#starts[phrase], end = at + this.#sizes[phrase]; at < end; at++) {
      // They may have been another sentence of the same hash, so no token loses its code.
      uses[this.#phraseTokens[at]] = Math.max(1, uses[this.#phraseTokens[at]] - copies);
    }
  }

  standsFor(phrase: number, tokens: Int32Array, start: number, end: number): boolean {
    if (this.#sizes[phrase] !== end - start) return false;
    const own = this.#phraseTokens;
    for (let i = start, at = this.#starts[phrase]; i < end; i++, at++)
      if (own[at] !== tokens[i]) return false;
    return true;
  }

  /** Writes the dictionary: see dictionary.ts. */
  write(file: SectionWriter): Encoding {
    const { count, kinds } = this;
    let total = 0;
    for (let symbol = 0; symbol < count; symbol++) total += this.uses[symbol];
    this.uses[COPY] = 1 + total / SYMBOLS_PER_COPY;
    const lengths = codeLengths(this.uses.subarray(0, count));
    const numbers = this.#number(lengths);
    const counts = Array.from({ length: MAX_BITS + 1 }, () => 0);
    for (let symbol = 0; symbol < count; symbol++) counts[lengths[symbol]]++;
    writeJson(file, 'code', { counts, copy: numbers[COPY] } satisfies Code);
    this.#writeEntries(file, numbers);

    const code = new PrefixCode(counts);
    const codes = new Int32Array(count);
    for (let symbol = 0; symbol < count; symbol++) {
      const length = lengths[symbol];
      if (length > 0) codes[symbol] = (1 << length) | code.codeOf(numbers[symbol], length);
    }
    return { numbers, codes, kinds };
  }

  #add(kind: number, start: number, size: number): number {
    const symbol = this.count++;
    if (symbol === this.uses.length) {
      this.uses = grow(this.uses, symbol + 1);
      this.kinds = grow(this.kinds, symbol + 1);
      this.#starts = grow(this.#starts, symbol + 1);
      this.#sizes = grow(this.#sizes, symbol + 1);
    }
    this.kinds[symbol] = kind;
    this.#starts[symbol] = start;
    this.#sizes[symbol] = size;
    return symbol;
  }

  /** Numbers symbols by the length of their code. Tokens and phrases lie apart, to deflate better. */
  #number(lengths: Uint8Array): Int32Array {
    const numbers = new Int32Array(this.count);
    const next = new Int32Array(2 * (MAX_BITS + 2) + 1);
    for (let symbol = 0; symbol < numbers.length; symbol++) {
      numbers[symbol] =
        2 * (lengths[symbol] || MAX_BITS + 1) + (this.kinds[symbol] & PHRASE ? 1 : 0);
      next[numbers[symbol] + 1]++;
    }
    for (let group = 1; group < next.length; group++) next[group] += next[group - 1];
    for (let symbol = 0; symbol < numbers.length; symbol++)
      numbers[symbol] = next[numbers[symbol]]++;
    return numbers;
  }

  #writeEntries(file: SectionWriter, numbers: Int32Array): void {
    const { count } = this;
    const order = new Int32Array(count);
    for (let symbol = 0; symbol < count; symbol++) order[numbers[symbol]] = symbol;
    const kinds = new Uint16Array(count);
    const sizes = new Uint16Array(count);
    const entries = new ByteWriter(this.#spellings.length + 3 * this.#phraseTokenCount + SLACK);
    for (let number = 0; number < count; number++) {
      const symbol = order[number];
      const start = this.#starts[symbol];
      const end = start + this.#sizes[symbol];
      const before = entries.length;
      if ((kinds[number] = this.kinds[symbol]) & PHRASE)
        for (let i = start; i < end; i++) entries.varint(numbers[this.#phraseTokens[i]]);
      else entries.bytes(this.#spellings.buffer, start, end);
      sizes[number] = entries.length - before;
    }
    entries.bytes(new Uint8Array(SLACK));
    writeDeflated(file, 'kinds', kinds);
    writeDeflated(file, 'sizes', sizes);
    writeDeflated(file, 'entries', entries.view());
  }
}
