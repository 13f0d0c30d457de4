import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { DamagedFileError } from './errors.ts';
import { expectFormat, type Format, HEADER_BYTES, readHeader } from './file-header.ts';
import { PAGE_BYTES, readFooter } from './section-layout.ts';
import type { Volume } from './volume.ts';

const scratch = Buffer.allocUnsafeSlow(PAGE_BYTES);

/**
 * Reads a section file. A page's checksum is tested when the page is first touched, so any read
 * may throw `DamagedFileError`.
 */
export class SectionReader {
  /** Of the format as written, which may be older than the one asked for. */
  readonly version: number;
  readonly #file: BigFile;
  readonly #sections = new Map<string, { start: number; size: number }>();
  readonly #checksums: Uint32Array;
  readonly #checked: Uint8Array;
  readonly #pagesEnd: number;

  /** Throws ENOENT, `DamagedFileError` or `NewerFormatError`. */
  static open(volume: Volume, name: string, format: Format): SectionReader {
    const file = volume.open(name);
    try {
      return new SectionReader(file, format);
    } catch (error) {
      file.close();
      throw error;
    }
  }

  private constructor(file: BigFile, format: Format) {
    const header = readHeader(file);
    if (!header) throw new DamagedFileError(file.name, 'its header is unreadable');
    expectFormat(file.name, header, { ...format, container: 'S' });
    const footer = readFooter(file);
    let start = HEADER_BYTES;
    for (const [name, size] of footer.directory) {
      this.#sections.set(name, { start, size });
      start += size;
    }
    this.version = header.version;
    this.#file = file;
    this.#checksums = footer.checksums;
    this.#checked = new Uint8Array(footer.checksums.length);
    this.#pagesEnd = footer.start;
  }

  get name(): string {
    return this.#file.name;
  }

  get fileSize(): number {
    return this.#file.size;
  }

  has(section: string): boolean {
    return this.#sections.has(section);
  }

  size(section: string): number {
    return this.#section(section).size;
  }

  /** The section in memory of its own, at offset zero, so any typed array can view it. */
  readAll(section: string): Buffer {
    const bytes = Buffer.allocUnsafeSlow(this.size(section));
    this.read(section, 0, bytes.length, bytes, 0);
    return bytes;
  }

  /** Reads exactly `length` bytes. A range outside the section counts as damage. */
  read(
    section: string,
    position: number,
    length: number,
    target: Uint8Array,
    targetOffset = 0,
  ): void {
    const { start, size } = this.#section(section);
    if (!(position >= 0 && length >= 0 && position + length <= size)) {
      throw this.#damage(`"${section}" has no bytes ${position} to ${position + length}`);
    }
    if (length === 0) return;
    const from = start + position;
    const to = from + length;
    if (this.#file.read(from, length, target, targetOffset) < length) {
      throw this.#damage('it is cut short');
    }
    for (let page = Math.floor(from / PAGE_BYTES); page * PAGE_BYTES < to; page++) {
      if (this.#checked[page] === 1) continue;
      const at = page * PAGE_BYTES - from;
      const whole = at >= 0 && at + PAGE_BYTES <= length;
      const offset = targetOffset + at;
      this.#check(page, whole ? target.subarray(offset, offset + PAGE_BYTES) : this.#load(page));
    }
  }

  /** Tests every page afresh. */
  verify(): void {
    for (let page = 0; page < this.#checked.length; page++) this.#check(page, this.#load(page));
  }

  close(): void {
    this.#file.close();
  }

  #section(name: string): { start: number; size: number } {
    const section = this.#sections.get(name);
    if (!section) throw this.#damage(`it has no section "${name}"`);
    return section;
  }

  #load(page: number): Uint8Array {
    const start = page * PAGE_BYTES;
    const length = Math.min(PAGE_BYTES, this.#pagesEnd - start);
    return scratch.subarray(0, this.#file.read(start, length, scratch));
  }

  #check(page: number, bytes: Uint8Array): void {
    const intact = crc32(bytes) === this.#checksums[page];
    this.#checked[page] = intact ? 1 : 0;
    if (!intact) throw this.#damage(`the page at byte ${page * PAGE_BYTES} fails its checksum`);
  }

  #damage(fault: string): DamagedFileError {
    return new DamagedFileError(this.#file.name, fault);
  }
}
