import { uniqueName } from '@cooper/storage';
import type { BigFile, Volume } from '@cooper/storage';

const CHUNK_WORDS = 1 << 13;

/** Holds chunks in memory up to a budget, and the rest in a file that goes when it is closed. */
export class Scratch {
  readonly #volume: Volume;
  #room: number;
  #file: BigFile | undefined;

  constructor(volume: Volume, memoryBytes: number) {
    this.#volume = volume;
    this.#room = memoryBytes;
  }

  /** Copies the words, and returns the way to get them back. */
  keep(words: Uint32Array): () => Uint32Array {
    const { byteLength } = words;
    if (byteLength <= this.#room) {
      const copy = words.slice();
      this.#room -= byteLength;
      return () => copy;
    }
    const file = (this.#file ??= this.#volume.draft(uniqueName('links', 'scratch')));
    const position = file.size;
    file.append(new Uint8Array(words.buffer, words.byteOffset, byteLength));
    return () => new Uint32Array(file.slice(position, byteLength).buffer);
  }

  close(): void {
    this.#file?.close();
  }
}

/** A sequence of records made of 32-bit words. No record is split between chunks. */
export class Spool {
  /** The chunk being filled. It may be another after `reserve`. */
  words = new Uint32Array(CHUNK_WORDS);
  /** The same memory. */
  bytes = new Uint8Array(this.words.buffer);
  readonly #scratch: Scratch;
  readonly #kept: (() => Uint32Array)[] = [];
  #used = 0;
  #total = 0;

  constructor(scratch: Scratch) {
    this.#scratch = scratch;
  }

  /** Makes room for a record, and returns its place in `words`. */
  reserve(length: number): number {
    if (this.#used + length > this.words.length) {
      this.#kept.push(this.#scratch.keep(this.words.subarray(0, this.#used)));
      this.#used = 0;
      if (length > this.words.length) {
        this.words = new Uint32Array(length);
        this.bytes = new Uint8Array(this.words.buffer);
      }
    }
    this.#total += length;
    return (this.#used += length) - length;
  }

  *chunks(): Generator<Uint32Array> {
    for (const load of this.#kept) yield load();
    yield this.words.subarray(0, this.#used);
  }

  readAll(): Uint32Array {
    const all = new Uint32Array(this.#total);
    let at = 0;
    for (const chunk of this.chunks()) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return all;
  }
}
