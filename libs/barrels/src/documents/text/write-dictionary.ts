import { ByteWriter, type SectionWriter } from '@cooper/storage';
import { writeDeflated, writeJson } from '../../sections.ts';
import { MAX_BITS, SLACK } from './bits.ts';
import type { Code } from './dictionary.ts';
import { PHRASE, WORD_SHIFT } from './kind.ts';
import { codeLengths, PrefixCode } from './prefix-code.ts';
import { COPY, type SymbolTable } from './symbol-table.ts';

/** Copies are found after the code is made. They are reckoned at one for this many other symbols. */
const SYMBOLS_PER_COPY = 10;

export interface Encoding {
  /** By index in the `SymbolTable`: the symbol's number in the dictionary. */
  numbers: Int32Array;
  /** By index, in pairs: its code, after a bit that is set to show where it starts; and its words. */
  codes: Int32Array;
}

/** Gives each symbol a code, and writes them: see dictionary.ts. */
export function writeDictionary(file: SectionWriter, table: SymbolTable): Encoding {
  const uses = table.uses.subarray(0, table.count);
  uses[COPY] = Math.min(2 ** 30, 1 + uses.reduce((a, b) => a + b) / SYMBOLS_PER_COPY);
  const lengths = codeLengths(uses);
  const numbers = renumber(lengths, table.kinds);
  const counts = Array.from({ length: MAX_BITS + 1 }, () => 0);
  for (let index = 0; index < lengths.length; index++) counts[lengths[index]]++;
  writeJson(file, 'code', { counts, copy: numbers[COPY] } satisfies Code);
  writeEntries(file, table, numbers);

  const code = new PrefixCode(counts);
  const codes = new Int32Array(2 * table.count);
  for (let index = 0; index < lengths.length; index++) {
    const length = lengths[index];
    if (length > 0) codes[2 * index] = (1 << length) | code.codeOf(numbers[index], length);
    codes[2 * index + 1] = table.kinds[index] >> WORD_SHIFT;
  }
  return { numbers, codes };
}

/** Numbers symbols by the length of their code. Tokens and phrases lie apart, to deflate better. */
function renumber(lengths: Uint8Array, kinds: Uint16Array): Int32Array {
  const numbers = new Int32Array(lengths.length);
  const next = new Int32Array(2 * (MAX_BITS + 2) + 1);
  for (let index = 0; index < numbers.length; index++) {
    numbers[index] = 2 * (lengths[index] || MAX_BITS + 1) + (kinds[index] & PHRASE ? 1 : 0);
    next[numbers[index] + 1]++;
  }
  for (let group = 1; group < next.length; group++) next[group] += next[group - 1];
  for (let index = 0; index < numbers.length; index++) numbers[index] = next[numbers[index]]++;
  return numbers;
}

function writeEntries(file: SectionWriter, table: SymbolTable, numbers: Int32Array): void {
  const { count, tokens, phrases } = table;
  const order = new Int32Array(count);
  for (let index = 0; index < count; index++) order[numbers[index]] = index;
  const kinds = new Uint16Array(count);
  const sizes = new Uint16Array(count);
  const spellings = Buffer.from(tokens.records.buffer);
  const entries = new ByteWriter(2 * (tokens.size + phrases.size) + SLACK);
  for (let number = 0; number < count; number++) {
    const index = order[number];
    const start = table.starts[index];
    const before = entries.length;
    if ((kinds[number] = table.kinds[index]) & PHRASE) {
      for (let i = start, end = phrases.endOf(start); i < end; i++)
        entries.varint(numbers[phrases.records[i] >> 1]);
    } else if (index !== COPY)
      entries.bytes(spellings, 4 * start + 4, 4 * start + 4 + table.tokenSize(start));
    sizes[number] = entries.length - before;
  }
  entries.bytes(Buffer.alloc(SLACK));
  writeDeflated(file, 'kinds', kinds);
  writeDeflated(file, 'sizes', sizes);
  writeDeflated(file, 'entries', entries.view());
}
