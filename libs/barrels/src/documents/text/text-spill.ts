import { type BigFile, grow, uniqueName, type Volume } from '@cooper/storage';
import type { PageText } from './page-layout.ts';

const BUFFER_NUMBERS = 1 << 18;

/**
 * Holds the pages of a segment between the two passes over its text, in a file that is deleted on
 * `close`. Each is its number of symbols, its sections and its symbols, as int32.
 */
export class TextSpill {
  readonly #volume: Volume;
  /** By ordinal, in numbers. */
  readonly #starts: Float64Array;
  readonly #sizes: Uint32Array;
  /** Not made for as long as all fits in the buffer. */
  #file: BigFile | undefined;
  #written = 0;
  #buffer = new Int32Array(4096);
  #buffered = 0;
  #read = new Int32Array(0);
  #readBytes = new Uint8Array(0);

  constructor(volume: Volume, pages: number) {
    this.#volume = volume;
    this.#starts = new Float64Array(pages);
    this.#sizes = new Uint32Array(pages);
  }

  put(ordinal: number, { symbols, count, sections, sectionsEnd }: PageText): void {
    if (this.#buffered > BUFFER_NUMBERS) this.#flush();
    const at = this.#buffered;
    this.#starts[ordinal] = this.#written + at;
    this.#buffered += this.#sizes[ordinal] = 1 + sectionsEnd + count;
    const buffer = (this.#buffer = grow(this.#buffer, this.#buffered));
    buffer[at] = count;
    buffer.set(sections.subarray(0, sectionsEnd), at + 1);
    buffer.set(symbols.subarray(0, count), at + 1 + sectionsEnd);
  }

  /** `page` gets memory that it may change, until the next call. */
  get(ordinal: number, page: PageText): void {
    const start = this.#starts[ordinal];
    const size = this.#sizes[ordinal];
    if (size > this.#read.length) {
      this.#read = new Int32Array(2 * size);
      this.#readBytes = new Uint8Array(this.#read.buffer);
    }
    const numbers = this.#read;
    const at = start - this.#written;
    if (at >= 0) numbers.set(this.#buffer.subarray(at, at + size));
    else if (this.#file!.read(start * 4, size * 4, this.#readBytes) < size * 4)
      throw new Error(`${this.#file!.name} was cut short`);
    page.count = numbers[0];
    page.sectionsEnd = size - 1 - page.count;
    page.sections = numbers.subarray(1);
    page.symbols = numbers.subarray(1 + page.sectionsEnd);
  }

  close(): void {
    this.#file?.close();
  }

  #flush(): void {
    this.#file ??= this.#volume.draft(uniqueName('work', 'text'));
    this.#file.append(new Uint8Array(this.#buffer.buffer, 0, this.#buffered * 4));
    this.#written += this.#buffered;
    this.#buffered = 0;
  }
}
