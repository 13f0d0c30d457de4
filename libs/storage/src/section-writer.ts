import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { encodeHeader, type Format } from './file-header.ts';
import { isScratch } from './names.ts';
import { type Directory, encodeFooter, PAGE_BYTES } from './section-layout.ts';
import type { Volume } from './volume.ts';

const BUFFER_BYTES = 16 * PAGE_BYTES;

/**
 * Writes a section file, which appears under its name only once it is whole. A call that fails,
 * as on a full disk, deletes what was written.
 */
export class SectionWriter {
  readonly #file: BigFile;
  readonly #buffer = Buffer.allocUnsafeSlow(BUFFER_BYTES);
  readonly #checksums: number[] = [];
  readonly #directory: Directory = [];
  #buffered: number;
  #position = 0;

  constructor(volume: Volume, name: string, format: Format) {
    this.#buffered = encodeHeader('S', format).copy(this.#buffer);
    this.#file = volume.draft(name);
  }

  /** Bytes written to the current section. */
  get position(): number {
    return this.#position;
  }

  /** Ends the current section and starts another. */
  begin(section: string): void {
    if (this.#directory.some(([name]) => name === section)) {
      throw new Error(`${this.#file.name} already has a section "${section}"`);
    }
    this.#endSection();
    this.#directory.push([section, 0]);
  }

  /** Copies the bytes, so the caller may reuse them. */
  write(view: ArrayBufferView): void {
    if (this.#directory.length === 0) throw new Error('No section has begun');
    let bytes =
      view instanceof Uint8Array
        ? view
        : new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    this.#position += bytes.length;
    while (bytes.length > BUFFER_BYTES - this.#buffered) {
      const room = BUFFER_BYTES - this.#buffered;
      this.#buffer.set(bytes.subarray(0, room), this.#buffered);
      this.#buffered = BUFFER_BYTES;
      this.#flush();
      bytes = bytes.subarray(room);
    }
    this.#buffer.set(bytes, this.#buffered);
    this.#buffered += bytes.length;
  }

  /** Makes the file appear, durably unless it is scratch, and returns its size. */
  finish(): number {
    try {
      this.#endSection();
      this.#flush();
      this.#file.append(encodeFooter(this.#checksums, this.#directory));
      this.#file.publish({ durable: !isScratch(this.#file.name) });
      return this.#file.size;
    } finally {
      this.#file.close();
    }
  }

  /** Deletes an unfinished file. Does nothing after `finish`. */
  abort(): void {
    this.#file.close();
  }

  #endSection(): void {
    const current = this.#directory.at(-1);
    if (current) current[1] = this.#position;
    this.#position = 0;
  }

  #flush(): void {
    const bytes = this.#buffer.subarray(0, this.#buffered);
    for (let at = 0; at < bytes.length; at += PAGE_BYTES) {
      this.#checksums.push(crc32(bytes.subarray(at, at + PAGE_BYTES)));
    }
    this.#buffered = 0;
    try {
      this.#file.append(bytes);
    } catch (error) {
      this.abort();
      throw error;
    }
  }
}
