import { type BigFile, hasCode, LogReader, type Volume } from '@cooper/storage';
import { decodeKept, REPOSITORY_FORMAT } from './record-format.ts';

/** Below this many bytes, reading on is cheaper than bisecting. */
const BISECT_BYTES = 32_768;

/** A record, or a stretch of damage, at the offset that it was first written to. */
export type Entry = { offset: number } & (
  | { record: Buffer; damage?: undefined }
  | { record?: undefined; damage: string }
);

/** One file of the repository, which reads the same before and after compaction. */
export class RecordFile {
  /** What its length was before compaction. Undefined where it has not been compacted. */
  readonly firstLength: number | undefined;
  readonly #file: BigFile;
  readonly #log: LogReader;

  /** Undefined where compaction left nothing of it. Throws `NewerFormatError`. */
  static open(volume: Volume, name: string): RecordFile | undefined {
    // The pointer of a page that was never fetched.
    if (name === '') return undefined;
    let file;
    try {
      file = volume.open(name);
      return new RecordFile(file);
    } catch (error) {
      file?.close();
      if (hasCode(error, 'ENOENT')) return undefined;
      throw error;
    }
  }

  private constructor(file: BigFile) {
    this.#file = file;
    this.#log = new LogReader(file, REPOSITORY_FORMAT);
    this.firstLength = this.#keptFrom(0)?.fileLength;
  }

  get storedBytes(): number {
    return this.#file.size;
  }

  get sealed(): boolean {
    return this.#log.isSealed();
  }

  /** The end of its last record, leaving out a torn tail. */
  length(): number {
    return this.firstLength ?? this.#log.length();
  }

  /** Those that start in the range. */
  *entries(from: number, to: number): Generator<Entry> {
    if (this.firstLength !== undefined) return yield* this.#keptEntries(from, to);
    for (const { offset, end, payload } of this.#log.entries(from, to)) {
      yield payload ? { offset, record: payload } : { offset, damage: this.#lost(offset, end) };
    }
  }

  close(): void {
    this.#file.close();
  }

  *#keptEntries(from: number, to: number): Generator<Entry> {
    // Damage hides its own offset, so it takes the one after the record before it.
    let next = 0;
    for (const { offset: start, end, payload } of this.#log.entries(this.#seek(from))) {
      const kept = payload && decodeKept(payload);
      const offset = kept?.offset ?? next;
      if (offset >= to) return;
      next = offset + 1;
      if (offset < from) continue;
      yield kept ? { offset, record: kept.record } : { offset, damage: this.#lost(start, end) };
    }
  }

  /** The position of an intact record shortly before an offset, or zero. */
  #seek(offset: number): number {
    let low = 0;
    for (let high = this.#file.size; high - low > BISECT_BYTES;) {
      const middle = Math.floor((low + high) / 2);
      const kept = this.#keptFrom(middle);
      if (kept && kept.offset < offset) low = kept.position;
      else high = middle;
    }
    return low;
  }

  /** The first intact record from a position on, if compaction put it there. */
  #keptFrom(from: number): { position: number; offset: number; fileLength: number } | undefined {
    for (const { offset, payload } of this.#log.entries(from)) {
      if (!payload) continue;
      const kept = decodeKept(payload);
      return kept && { ...kept, position: offset };
    }
    return undefined;
  }

  #lost(start: number, end: number): string {
    return `${this.#file.name} is damaged: bytes ${start} to ${end} fail their checksum`;
  }
}
