import { ByteWriter, grow } from '@cooper/storage';
import { ENDS_LINE, ENDS_SENTENCE, kindOf, PHRASE, WORD_SHIFT } from './kind.ts';
import { mix, RunTable } from './run-table.ts';

/** The symbol that starts a copy. */
export const COPY = 0;
/** Counts stop here. */
const MAX_USES = 2 ** 30;
const MOST_ROOM = 1 << 22;

const endOfToken = (runs: Int32Array, start: number): number =>
  start + 1 + (((runs[start] & 0xffff) + 3) >> 2);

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
  /** The tokens that were asked for, as runs: each is its flags and its size, then its UTF-8. */
  readonly #asked = new ByteWriter();
  #hashes = new Int32Array(0);

  /** For a segment of about so many words. Room that is never used costs no memory, but growing does. */
  constructor(words: number) {
    const room = Math.min(words + 1024, MOST_ROOM);
    this.tokens = new RunTable(room);
    this.phrases = new RunTable(room);
    this.uses = new Int32Array(room >> 2);
    this.kinds = new Uint16Array(room >> 2);
    this.starts = new Int32Array(room >> 2);
  }

  /** Asks for the symbol of a token's UTF-8. `flags` may have `WORD` and `SPACED`. */
  ask(bytes: Buffer, start: number, end: number, flags: number): void {
    const asked = this.#asked;
    asked.uint32((flags << 16) | (end - start));
    asked.bytes(bytes, start, end);
    const size = asked.length;
    asked.uint32(0);
    asked.length = (size + 3) & ~3;
  }

  /** Gives the symbols for the `count` tokens asked for. Looking up many at once waits less for memory. */
  answer(count: number, symbols: Int32Array): void {
    const { tokens } = this;
    const bytes = this.#asked.buffer;
    const runs = new Int32Array(bytes.buffer, 0, this.#asked.length >> 2);
    const hashes = (this.#hashes = grow(this.#hashes, count + 1));
    for (let i = 0, at = 0; i < count; i++) {
      let hash = 0;
      for (const end = endOfToken(runs, at); at < end; at++) hash = mix(hash, runs[at]);
      hashes[i] = hash;
    }
    tokens.prefetch(hashes, count);
    for (let i = 0, at = 0; i < count; i++, at = endOfToken(runs, at)) {
      const end = endOfToken(runs, at);
      symbols[i] = tokens.find(hashes[i], runs, at, end);
      if (symbols[i] !== 0) continue;
      const kind = kindOf(bytes, 4 * at + 4, 4 * at + 4 + (runs[at] & 0xffff), runs[at] >> 16);
      symbols[i] = this.#add(tokens, hashes[i], runs, at, end, kind);
    }
    this.#asked.clear();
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
