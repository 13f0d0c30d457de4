import { ByteReader } from '@cooper/storage';
import type { Barrel } from './barrel.ts';
import { READ_AHEAD } from './bit-packing.ts';

/** Stretches of barrels' postings, one after another in memory that is reused after `clear`. */
export class BarrelBytes {
  /** The buffer and the view are replaced as they grow. */
  readonly input: ByteReader;
  view: DataView;
  size = 0;
  /** The last stretch read, which may hold what is wanted next. */
  readonly #last = { barrel: undefined as Barrel | undefined, offset: 0, end: 0, at: 0 };

  /** Capacity costs no memory until it is used. */
  constructor(capacity: number) {
    this.input = new ByteReader(Buffer.allocUnsafeSlow(capacity));
    this.view = new DataView(this.input.buffer.buffer);
  }

  clear(): void {
    this.size = 0;
    this.#last.barrel = undefined;
  }

  /** Reads bytes to keep, and returns where they start. */
  load(barrel: Barrel, offset: number, end: number): number {
    const at = this.peek(barrel, offset, end);
    this.size += end - offset;
    return at;
  }

  /** Where some bytes start if the last read took them in, or else -1. */
  held(barrel: Barrel, offset: number, end: number): number {
    const last = this.#last;
    const within = last.barrel === barrel && offset >= last.offset && end <= last.end;
    return within ? (last.at + offset - last.offset) | 0 : -1;
  }

  /** As `load`, for bytes that are valid until the next read. */
  peek(barrel: Barrel, offset: number, end: number): number {
    const { input, size } = this;
    const needed = size + end - offset + READ_AHEAD;
    if (needed > input.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(needed, input.buffer.length * 2));
      input.buffer.copy(larger, 0, 0, size);
      input.buffer = larger;
      this.view = new DataView(larger.buffer);
    }
    const last = this.#last;
    // A read that fails has still written over the one before.
    last.barrel = undefined;
    barrel.file.read('postings', offset, end - offset, input.buffer, size);
    last.barrel = barrel;
    last.offset = offset;
    last.end = end;
    return (last.at = size);
  }
}
