import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { expectFormat, type Format, HEADER_BYTES, readHeader } from './file-header.ts';
import { decodeFrame, type Frame, FRAME_BYTES, isSeal, MARKER } from './log-frame.ts';

const FIRST_WINDOW = 4096;
const LARGEST_WINDOW = 1 << 20;

export interface LogEntry {
  offset: number;
  /** Where the next entry starts. */
  end: number;
  /** Undefined for a stretch of damage. */
  payload: Buffer | undefined;
}

/** Finds the frames of a log from any byte. It leaves the file open. */
export class LogReader {
  /** False where the file's header is damaged. The frames do not depend on it. */
  readonly #hasHeader: boolean;
  /** That of the first frame. Undefined where there is none. */
  readonly salt: number | undefined;
  readonly #file: BigFile;
  #window: Buffer = Buffer.alloc(0);
  #windowStart = 0;
  #readAhead = FIRST_WINDOW;

  /** Throws `NewerFormatError`, or `DamagedFileError` for another kind of file. */
  constructor(file: BigFile, format: Format) {
    this.#file = file;
    const header = readHeader(file);
    if (header) expectFormat(file.name, header, { ...format, container: 'L' });
    this.#hasHeader = header !== undefined;
    this.salt = this.#nextFrame(HEADER_BYTES)?.salt;
  }

  /** The entries that start in a range. Ranges that tile a file yield each of them once. */
  *entries(from = 0, to = Infinity): Generator<LogEntry> {
    for (const { offset, end, payload } of this.#stretches(from, to)) {
      if (payload?.length !== 0) yield { offset, end, payload };
    }
  }

  /** The end of the last entry, leaving out a torn tail and a seal. */
  length(): number {
    const end = this.intactEnd();
    return this.isSealed(end) ? end - FRAME_BYTES : end;
  }

  /**
   * Where the torn tail starts, or the file's size where there is none. Damage is a torn tail
   * only where no later frame shows that it had been synced.
   */
  intactEnd(): number {
    const { size } = this.#file;
    if (this.isSealed() || (!this.#hasHeader && this.salt === undefined)) return size;
    let suspects: number[] = [];
    for (const { offset, frame, payload } of this.#stretches(HEADER_BYTES, size)) {
      if (frame && suspects.length > 0) suspects = suspects.filter((at) => at >= frame.commitStart);
      if (!payload) suspects.push(offset);
    }
    return suspects[0] ?? size;
  }

  isSealed(end = this.#file.size): boolean {
    const last = end >= HEADER_BYTES + FRAME_BYTES && this.#frameAt(end - FRAME_BYTES);
    return last ? isSeal(last) : false;
  }

  #frameAt(offset: number): Frame | undefined {
    const frame = decodeFrame(this.#bytes(offset, FRAME_BYTES), offset);
    return this.salt === undefined || frame?.salt === this.salt ? frame : undefined;
  }

  /** Undefined where it is cut short or fails its checksum. The memory is never reused. */
  #payloadOf({ offset, end, checksum }: Frame): Buffer | undefined {
    if (end > this.#file.size) return undefined;
    const payload = this.#bytes(offset + FRAME_BYTES, end - offset - FRAME_BYTES);
    return crc32(payload) === checksum ? payload : undefined;
  }

  *#stretches(from: number, to: number): Generator<LogEntry & { frame?: Frame }> {
    if (from === 0 && to > 0 && !this.#hasHeader) {
      yield { offset: 0, end: HEADER_BYTES, payload: undefined };
    }
    const { size } = this.#file;
    for (let offset = this.#firstStart(from); offset < Math.min(to, size);) {
      const frame = this.#frameAt(offset);
      const end = frame?.end ?? this.#nextFrame(offset + 1)?.offset ?? size;
      yield { offset, end, frame, payload: frame && this.#payloadOf(frame) };
      offset = end;
    }
  }

  #firstStart(from: number): number {
    if (from <= HEADER_BYTES) return HEADER_BYTES;
    if (from >= this.#file.size || this.#frameAt(from)) return from;
    const previousEnd = this.#previousFrame(from)?.end ?? HEADER_BYTES;
    // Damage that began before `from` belongs to the range before.
    return previousEnd >= from ? previousEnd : (this.#nextFrame(from)?.offset ?? this.#file.size);
  }

  #nextFrame(from: number): Frame | undefined {
    for (let start = from; start + FRAME_BYTES <= this.#file.size; start += FIRST_WINDOW) {
      for (const offset of this.#markers(start, start + FIRST_WINDOW)) {
        const frame = this.#frameAt(offset);
        if (frame) return frame;
      }
    }
    return undefined;
  }

  #previousFrame(before: number): Frame | undefined {
    for (let end = before; end > HEADER_BYTES; end -= FIRST_WINDOW) {
      for (const offset of this.#markers(Math.max(0, end - FIRST_WINDOW), end).reverse()) {
        const frame = this.#frameAt(offset);
        if (frame) return frame;
      }
    }
    return undefined;
  }

  /** The offsets in a range at which the marker starts. */
  #markers(from: number, to: number): number[] {
    const bytes = this.#bytes(from, to - from + MARKER.length - 1);
    const offsets = [];
    for (let at = bytes.indexOf(MARKER); at >= 0; at = bytes.indexOf(MARKER, at + 1)) {
      offsets.push(from + at);
    }
    return offsets;
  }

  /** Reads further ahead while reads follow on, so that one record is cheap and so is a long scan. */
  #bytes(position: number, length: number): Buffer {
    let at = position - this.#windowStart;
    if (at < 0 || at + length > this.#window.length) {
      if (at < 0 || at > this.#window.length) this.#readAhead = FIRST_WINDOW;
      this.#window = this.#file.slice(position, Math.max(length, this.#readAhead));
      this.#windowStart = position;
      this.#readAhead = Math.min(this.#readAhead * 2, LARGEST_WINDOW);
      at = 0;
    }
    return this.#window.subarray(at, at + length);
  }
}
