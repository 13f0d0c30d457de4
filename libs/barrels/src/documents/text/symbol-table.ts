import { grow } from '@cooper/storage';
import { ENDS_LINE, ENDS_SENTENCE, kindOf, PHRASE, WORD_SHIFT } from './kind.ts';
import { mix, RunTable } from './run-table.ts';

/** The symbol that starts a copy. */
export const COPY = 0;
/** Counts stop here. */
const MAX_USES = 2 ** 30;
const MOST_ROOM = 1 << 22;

/** A token as a run: its flags and its size in bytes, then its UTF-8. Longer than any token. */
const packed = new Int32Array(256);
const packedBytes = new Uint8Array(packed.buffer, 4);

/**
 * The symbols of a segment that is being built. Each is its index, in the order of meeting, doubled,
 * plus its `ENDS_SENTENCE`: cutting text into sentences then looks nothing up.
 */
export class SymbolTable {
  count = 1;
  /** By index, and replaced as they grow. Only symbols with uses get a code. */
  uses: Int32Array;
  kinds: Uint16Array;
  /** Where the symbol's run starts in `tokens` or `phrases`. */
  starts: Int32Array;
  readonly tokens: RunTable;
  readonly phrases: RunTable;

  /** For a segment of about so many words. Room that is never used costs no memory, but growing does. */
  constructor(words: number) {
    const room = Math.min(words + 1024, MOST_ROOM);
    this.tokens = new RunTable(room);
    this.phrases = new RunTable(room);
    this.uses = new Int32Array(room >> 2);
    this.kinds = new Uint16Array(room >> 2);
    this.starts = new Int32Array(room >> 2);
  }

  /** The symbol for a token's UTF-8. `flags` may have `WORD` and `SPACED`. */
  token(bytes: Buffer, start: number, end: number, flags: number): number {
    const length = 1 + ((end - start + 3) >> 2);
    packed[length - 1] = 0;
    packed[0] = (flags << 16) | (end - start);
    for (let i = start; i < end; i++) packedBytes[i - start] = bytes[i];
    let hash = 0;
    for (let i = 0; i < length; i++) hash = mix(hash, packed[i]);
    return (
      this.tokens.find(hash, packed, 0, length) ||
      this.#add(this.tokens, hash, packed, 0, length, kindOf(bytes, start, end, flags))
    );
  }

  /** Of a token whose run starts here. Its UTF-8 starts at the next number. */
  tokenSize(start: number): number {
    return this.tokens.records[start] & 0xffff;
  }

  /** Makes a symbol for a run of tokens, of which so many `copies` have been counted as tokens. */
  addPhrase(hash: number, tokens: Int32Array, start: number, end: number, copies: number): number {
    const { uses, kinds } = this;
    let kind = PHRASE | ENDS_SENTENCE | (kinds[tokens[end - 1] >> 1] & ENDS_LINE);
    for (let i = start; i < end; i++) {
      const index = tokens[i] >> 1;
      kind += (kinds[index] >> WORD_SHIFT) << WORD_SHIFT;
      // The copies may have been another sentence of the same hash, so no token loses its code.
      uses[index] = Math.max(1, uses[index] - copies);
    }
    const phrase = this.#add(this.phrases, hash, tokens, start, end, kind);
    this.uses[phrase >> 1] = copies;
    return phrase;
  }

  countUses(symbols: Int32Array, count: number): void {
    const { uses } = this;
    for (let i = 0; i < count; i++)
      uses[symbols[i] >> 1] += Number(uses[symbols[i] >> 1] < MAX_USES);
  }

  #add(
    table: RunTable,
    hash: number,
    run: Int32Array,
    start: number,
    end: number,
    kind: number,
  ): number {
    const index = this.count++;
    if (index === this.uses.length) {
      this.uses = grow(this.uses, index + 1);
      this.kinds = grow(this.kinds, index + 1);
      this.starts = grow(this.starts, index + 1);
    }
    const symbol = 2 * index + (kind & ENDS_SENTENCE);
    this.kinds[index] = kind;
    this.starts[index] = table.add(hash, run, start, end, symbol);
    return symbol;
  }
}
