// The symbols of a segment's text, in the order of their numbers. The last three sections are deflated.
//
//   section code      JSON: see `Code`
//   section kinds     uint16 for each symbol: see kind.ts
//   section sizes     uint16 for each symbol: the size of its entry
//   section entries   a token's UTF-8 without its space, or a phrase's tokens as varints; then `SLACK`

import { ByteReader, type SectionReader } from '@cooper/storage';
import { readDeflated, readJson } from '../../sections.ts';
import { PrefixCode } from './prefix-code.ts';

export interface Code {
  /** As `PrefixCode` takes them. Symbols past these have no code. */
  counts: number[];
  /** The symbol that starts a copy: see page-layout.ts. */
  copy: number;
}

export class Dictionary {
  readonly code: PrefixCode;
  readonly copy: number;
  /** By symbol. */
  readonly kinds: Uint16Array;
  /** A symbol's entry runs in `entries` from its start up to the next symbol's. */
  readonly starts: Uint32Array;
  readonly entries: Buffer;
  /** Of `entries`. */
  readonly view: DataView;
  readonly #input: ByteReader;

  constructor(file: SectionReader) {
    const { counts, copy } = readJson<Code>(file, 'code');
    this.code = new PrefixCode(counts);
    this.copy = copy;
    const numbers = (section: string): Uint16Array => {
      const bytes = readDeflated(file, section);
      return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    };
    this.kinds = numbers('kinds');
    const sizes = numbers('sizes');
    const starts = (this.starts = new Uint32Array(sizes.length + 1));
    for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i] + sizes[i];
    const entries = (this.entries = readDeflated(file, 'entries'));
    this.view = new DataView(entries.buffer, entries.byteOffset, entries.length);
    this.#input = new ByteReader(entries);
  }

  /** Of a token, in bytes and without its space. */
  size(token: number): number {
    return this.starts[token + 1] - this.starts[token];
  }

  text(token: number): string {
    return this.entries.toString('utf8', this.starts[token], this.starts[token + 1]);
  }

  /** Puts a phrase's tokens in `target` from `at` on. Returns where they end. */
  expand(phrase: number, target: Int32Array, at: number): number {
    this.#input.position = this.starts[phrase];
    return this.#input.varints(target, at, target.length, this.starts[phrase + 1]);
  }
}
