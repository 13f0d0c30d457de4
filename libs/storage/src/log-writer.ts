import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { isDiskFull } from './errors.ts';
import { encodeHeader, type Format } from './file-header.ts';
import { encodeFrame, FRAME_BYTES } from './log-frame.ts';
import { LogReader } from './log-reader.ts';
import type { Volume } from './volume.ts';

/** Entries that are written and synced together. */
interface Commit {
  start: number;
  chunks: Uint8Array[];
  waiters: { resolve: () => void; reject: (error: unknown) => void }[];
}

/**
 * Appends to a log, with group commit: what is appended during one fsync shares the next.
 * A commit that fails, as on a full disk, drops every entry that is not yet durable, and the
 * writer can be used again. Call `commit` in the same tick as `append`, so as to hear of that.
 */
export class LogWriter {
  readonly #file: BigFile;
  readonly #salt: number;
  #sealed: boolean;
  #length: number;
  #end: number;
  #next: Commit;
  #syncing: Promise<void> | undefined;

  /**
   * Creates the log, or drops the torn tail of one that exists: open it before replaying it with
   * `readLog`. Throws `NewerFormatError`, leaving the file untouched.
   */
  static open(volume: Volume, name: string, format: Format): LogWriter {
    if (!volume.exists(name)) volume.writeFile(name, encodeHeader('L', format));
    return LogWriter.#over(volume.open(name, 'append'), format);
  }

  /** A new log that takes its name at `publish`. Closing it before that deletes it. */
  static draft(volume: Volume, name: string, format: Format): LogWriter {
    return LogWriter.#over(volume.draft(name), format, encodeHeader('L', format));
  }

  static #over(file: BigFile, format: Format, header?: Buffer): LogWriter {
    try {
      if (header) file.append(header);
      return new LogWriter(file, new LogReader(file, format));
    } catch (error) {
      file.close();
      throw error;
    }
  }

  private constructor(file: BigFile, reader: LogReader) {
    const end = reader.intactEnd();
    this.#sealed = reader.isSealed(end);
    const torn = end < file.size;
    if (torn) file.truncate(end);
    // A writer that was killed may have left whole entries that were never synced.
    if (torn || (!this.#sealed && reader.salt !== undefined)) file.sync();
    this.#file = file;
    this.#salt = reader.salt ?? randomInt(2 ** 32);
    this.#end = end;
    this.#length = this.#sealed ? end - FRAME_BYTES : end;
    this.#next = { start: end, chunks: [], waiters: [] };
  }

  get name(): string {
    return this.#file.name;
  }

  /** The end of the last durable entry. */
  get length(): number {
    return this.#length;
  }

  /** Returns the entry's offset. The payload must not be empty, nor change before its commit. */
  append(payload: Uint8Array): number {
    if (payload.length === 0) throw new RangeError('A log entry cannot be empty');
    return this.#addFrame(payload);
  }

  /** Resolves once every entry appended so far is durable. */
  commit(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#next.waiters.push({ resolve, reject });
      this.#syncing ??= Promise.resolve().then(() => this.#drain());
    });
  }

  /** The same, blocking. Not to be called while a `commit` is under way. */
  commitSync(): void {
    if (this.#syncing) throw new Error(`${this.name} is in the middle of a commit`);
    const commit = this.#take();
    if (commit.chunks.length === 0) return;
    try {
      this.#write(commit);
      this.#file.sync();
      this.#length = this.#file.size;
    } catch (error) {
      this.#rollBack(commit, error);
      throw error;
    }
  }

  /** Waits for commits under way, then does as `closeSync`. */
  async close(): Promise<void> {
    while (this.#syncing) await this.#syncing;
    this.closeSync();
  }

  /** Commits what is left, and seals the log so that later damage is not taken for a torn tail. */
  closeSync(): void {
    try {
      this.commitSync();
      if (!this.#sealed) this.#seal();
    } finally {
      this.#file.close();
    }
  }

  /** Seals a draft and puts it, durably and all at once, in place of any file of its name. */
  publish(): void {
    try {
      this.commitSync();
      this.#seal();
      this.#file.publish();
    } finally {
      this.#file.close();
    }
  }

  /** Lets go of the file without writing to it, as a writer must that has lost its fence. */
  async abandon(): Promise<void> {
    while (this.#syncing) await this.#syncing;
    this.#file.close();
  }

  /** Needs neither an fsync nor room on the disk, since the next `open` copes without it. */
  #seal(): void {
    this.#addFrame(new Uint8Array());
    const commit = this.#take();
    try {
      this.#write(commit);
      this.#sealed = true;
    } catch (error) {
      this.#rollBack(commit, error);
      if (!isDiskFull(error)) throw error;
    }
  }

  #addFrame(payload: Uint8Array): number {
    const offset = this.#end;
    this.#end += FRAME_BYTES + payload.length;
    const frame = encodeFrame({
      offset,
      end: this.#end,
      salt: this.#salt,
      checksum: payload.length === 0 ? 0 : crc32(payload),
      commitStart: this.#next.start,
    });
    this.#next.chunks.push(frame, payload);
    return offset;
  }

  async #drain(): Promise<void> {
    while (this.#next.waiters.length > 0) {
      const commit = this.#take();
      try {
        if (commit.chunks.length > 0) {
          this.#write(commit);
          await this.#file.syncAsync();
          this.#length = this.#file.size;
        }
        for (const { resolve } of commit.waiters) resolve();
      } catch (error) {
        this.#rollBack(commit, error);
      }
    }
    this.#syncing = undefined;
  }

  #take(): Commit {
    const commit = this.#next;
    this.#next = { start: this.#end, chunks: [], waiters: [] };
    return commit;
  }

  #write({ start, chunks }: Commit): void {
    if (this.#file.size !== start) this.#file.truncate(start);
    this.#sealed = false;
    this.#file.append(Buffer.concat(chunks));
  }

  /** Later entries go too, since their frames are bound to their offsets. */
  #rollBack(failed: Commit, error: unknown): void {
    this.#end = failed.start;
    for (const { reject } of [...failed.waiters, ...this.#take().waiters]) reject(error);
    try {
      this.#file.truncate(failed.start);
    } catch {
      // The caller hears of the first error. What stays is a torn tail, and is written over.
    }
  }
}
