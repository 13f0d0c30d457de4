import type { RepositoryFile } from '@cooper/protos';

/** Below this a second worker costs more than it saves. */
const SMALLEST_SPLIT_BYTES = 32 * 2 ** 10;
/** Some 25 MB of HTML: half a second of work, and little to lose with a worker. */
const LARGEST_SPLIT_BYTES = 4 * 2 ** 20;
/** Arrivals closer together than this share one time. */
const ARRIVAL_GRAIN_MS = 50;

/** A range of a repository file. It holds the records that start within it. */
export interface Split {
  file: string;
  from: number;
  to: number;
  /** When its first byte was acknowledged, by `performance.now`. */
  arrivedAt: number;
  searchable: boolean;
  /** Searchable, and its links are resolved. */
  done: boolean;
}

interface FileState {
  length: number;
  sealed: boolean;
  /** Where the next split starts. */
  cursor: number;
  /** From the first that is not done up to the cursor, in order. */
  splits: Split[];
  /** When the bytes past the cursor came. */
  arrivals: { upTo: number; at: number }[];
}

/** Cuts the repository into splits, which finish in any order, and knows how far all are done. */
export class SplitLedger {
  readonly #files = new Map<string, FileState>();

  constructor(private readonly resumeAt: Readonly<Record<string, number>> = {}) {}

  /** Listings may come out of order: lengths only grow, and only a sealed file can vanish. */
  update(listing: RepositoryFile[]): void {
    const now = performance.now();
    for (const { name, length, sealed } of listing) {
      const file = this.#files.get(name) ?? this.#begin(name);
      file.sealed ||= sealed;
      if (length <= file.length) continue;
      file.length = length;
      const last = file.arrivals.at(-1);
      if (last && now - last.at < ARRIVAL_GRAIN_MS) last.upTo = length;
      else file.arrivals.push({ upTo: length, at: now });
    }
    const listed = new Set(listing.map(({ name }) => name));
    for (const [name, file] of this.#files) {
      if (file.sealed && !listed.has(name)) this.#files.delete(name);
    }
  }

  /**
   * The next split, or undefined where all are cut. Each takes one worker's share of what is left,
   * so splits are large under a backlog and shrink toward its end, where all workers finish together.
   */
  cut(workers: number, mostBytes = Infinity): Split | undefined {
    const share = Math.ceil(this.uncutBytes / Math.max(1, workers));
    const bytes = Math.min(Math.max(share, SMALLEST_SPLIT_BYTES), LARGEST_SPLIT_BYTES, mostBytes);
    for (const [name, file] of this.#files) {
      if (file.cursor === file.length) continue;
      const [from, to] = [file.cursor, Math.min(file.cursor + bytes, file.length)];
      const arrivedAt = file.arrivals[0].at;
      const split = { file: name, from, to, arrivedAt, searchable: false, done: false };
      file.cursor = to;
      file.splits.push(split);
      file.arrivals = file.arrivals.filter(({ upTo }) => upTo > to);
      return split;
    }
    return undefined;
  }

  finish(split: Split): void {
    split.done = true;
    const splits = this.#files.get(split.file)?.splits ?? [];
    while (splits[0]?.done) splits.shift();
  }

  get progress(): Record<string, number> {
    const files = [...this.#files];
    return Object.fromEntries(files.map(([name, file]) => [name, progressOf(file)]));
  }

  /** Whether all of `listing` that still exists is done. */
  hasPassed(listing: RepositoryFile[]): boolean {
    return listing.every(({ name, length }) => {
      const file = this.#files.get(name);
      return !file || progressOf(file) >= length;
    });
  }

  get settled(): boolean {
    return [...this.#files.values()].every((file) => progressOf(file) === file.length);
  }

  get uncutBytes(): number {
    return [...this.#files.values()].reduce((sum, file) => sum + file.length - file.cursor, 0);
  }

  /** How much is not searchable yet, and the age of its oldest byte. */
  get pending(): { bytes: number; lagMs: number } {
    const now = performance.now();
    let [bytes, oldest] = [this.uncutBytes, now];
    for (const { splits, arrivals } of this.#files.values()) {
      oldest = Math.min(oldest, arrivals[0]?.at ?? now);
      for (const { from, to, arrivedAt } of splits.filter(({ searchable }) => !searchable)) {
        bytes += to - from;
        oldest = Math.min(oldest, arrivedAt);
      }
    }
    return { bytes, lagMs: now - oldest };
  }

  #begin(name: string): FileState {
    const cursor = this.resumeAt[name] ?? 0;
    const file = { length: cursor, sealed: false, cursor, splits: [], arrivals: [] };
    this.#files.set(name, file);
    return file;
  }
}

const progressOf = (file: FileState): number => file.splits[0]?.from ?? file.cursor;
