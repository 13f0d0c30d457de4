// A word list is sorted keys in flat memory, front-coded in blocks of 16.
//
//   section NAME          entries: varint shared length, varint length and the rest of the key, varint
//                         page count; in a barrel's list also the varint size of its stem's postings
//                         (zero but for the stem's first term), any size of their hits and, on a
//                         block's first entry, their varint offset
//   section NAME.blocks   uint32: where each block starts

import { ByteReader, ByteWriter, type SectionReader, type SectionWriter } from '@cooper/storage';
import { sharedLength } from './term.ts';

const BLOCK_WORDS = 16;

/** Whether entries say where their postings are. */
export type WordListKind = 'postings' | 'counts';

export class WordListWriter {
  readonly #located: boolean;
  readonly #entries = new ByteWriter();
  readonly #blocks = new ByteWriter();
  #count = 0;
  #offset = 0;
  #previous = '';

  constructor(kind: WordListKind) {
    this.#located = kind === 'postings';
  }

  /** Keys must rise. */
  add(key: string, pages: number, postingBytes = 0, hitBytes = 0): void {
    const entries = this.#entries;
    const first = this.#count++ % BLOCK_WORDS === 0;
    if (first) this.#blocks.uint32(entries.length);
    const shared = first ? 0 : sharedLength(this.#previous, key);
    entries.varint(shared);
    entries.string(key.slice(shared), 'latin1');
    entries.varint(pages);
    this.#previous = key;
    if (!this.#located) return;
    entries.varint(postingBytes);
    if (postingBytes > 0) entries.varint(hitBytes);
    if (first) entries.varint(this.#offset);
    this.#offset += postingBytes + hitBytes;
  }

  write(file: SectionWriter, section: string): void {
    file.begin(section);
    file.write(this.#entries.view());
    file.begin(`${section}.blocks`);
    file.write(this.#blocks.view());
  }
}

/** A word list with one cursor, which `seek` and `next` move. */
export class WordList {
  /** The current key is the first `keyLength` of these bytes. */
  readonly keyBytes = Buffer.allocUnsafe(4096);
  keyLength = 0;
  /** How many bytes the key shares with the one before, after `next`. */
  shared = 0;
  /** How many keys come before it. */
  ordinal = -1;
  pages = 0;
  offset = 0;
  postingBytes = 0;
  hitBytes = 0;
  readonly #located: boolean;
  readonly #entries: ByteReader;
  readonly #blocks: Uint32Array;

  constructor(file: SectionReader, section: string, kind: WordListKind) {
    this.#located = kind === 'postings';
    this.#entries = new ByteReader(file.readAll(section));
    this.#blocks = new Uint32Array(file.readAll(`${section}.blocks`).buffer);
  }

  /** Memory held, in bytes. */
  get size(): number {
    return this.#entries.buffer.length + this.#blocks.byteLength;
  }

  /** No fewer than it has keys. */
  get mostKeys(): number {
    return this.#blocks.length * BLOCK_WORDS;
  }

  get key(): string {
    return this.keyBytes.toString('latin1', 0, this.keyLength);
  }

  /** Moves to the first key at or after `key`. False where there is none. */
  seek(key: string): boolean {
    const blocks = this.#blocks;
    const entries = this.#entries;
    if (blocks.length === 0) return false;
    let low = 0;
    let high = blocks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      entries.position = blocks[middle] + 1;
      const length = entries.varint();
      if (compare(entries.buffer, entries.position, length, key) <= 0) low = middle;
      else high = middle - 1;
    }
    this.#enter(low);
    while (this.next()) {
      if (compare(this.keyBytes, 0, this.keyLength, key) >= 0) return true;
    }
    return false;
  }

  /** Moves to the key that has this many before it. */
  moveTo(ordinal: number): void {
    this.#enter(Math.floor(ordinal / BLOCK_WORDS));
    for (let step = ordinal % BLOCK_WORDS; step >= 0; step--) this.next();
  }

  #enter(block: number): void {
    this.#entries.position = this.#blocks[block];
    this.ordinal = block * BLOCK_WORDS - 1;
    this.keyLength = 0;
  }

  next(): boolean {
    const entries = this.#entries;
    if (entries.done) return false;
    const { keyBytes } = this;
    const { buffer } = entries;
    let shared = entries.varint();
    const keyLength = shared + entries.varint();
    let from = entries.position;
    // A block's first key is stored whole, though it may start as the one before does.
    const limit = Math.min(keyLength, this.keyLength);
    for (; shared < limit && keyBytes[shared] === buffer[from]; shared++) from++;
    this.shared = shared;
    this.keyLength = keyLength;
    for (let to = this.shared; to < this.keyLength;) keyBytes[to++] = buffer[from++];
    entries.position = from;
    this.ordinal++;
    this.pages = entries.varint();
    if (!this.#located) return true;
    this.offset += this.postingBytes + this.hitBytes;
    this.postingBytes = entries.varint();
    this.hitBytes = this.postingBytes > 0 ? entries.varint() : 0;
    if (this.ordinal % BLOCK_WORDS === 0) this.offset = entries.varint();
    return true;
  }

  /** Orders the current keys of two lists. */
  compareTo(other: WordList): number {
    const limit = Math.min(this.keyLength, other.keyLength);
    let at = 0;
    while (at < limit && this.keyBytes[at] === other.keyBytes[at]) at++;
    return at < limit ? this.keyBytes[at] - other.keyBytes[at] : this.keyLength - other.keyLength;
  }

  /** Whether the key from byte `start` on is `ending`. */
  endsWith(start: number, ending: string): boolean {
    return compare(this.keyBytes, start, this.keyLength - start, ending) === 0;
  }

  startsWith(prefix: string): boolean {
    return (
      this.keyLength >= prefix.length && compare(this.keyBytes, 0, prefix.length, prefix) === 0
    );
  }
}

function compare(bytes: Uint8Array, start: number, length: number, key: string): number {
  const limit = Math.min(length, key.length);
  for (let i = 0; i < limit; i++) {
    const difference = bytes[start + i] - key.charCodeAt(i);
    if (difference !== 0) return difference;
  }
  return length - key.length;
}
