import { isDiskFull, type Volume } from '@cooper/storage';

/** How long one reading of the free space is trusted. */
const READING_MS = 100;

/** How long a write that failed counts as proof. A quota does not show in the free space. */
const FAILURE_MS = 10_000;

export class DiskFullError extends Error {
  override readonly name = 'DiskFullError';
}

/** Stops pages short of filling a disk, which leaves room to index them and to compact. */
export class DiskSpace {
  readonly #volume: Pick<Volume, 'space' | 'directories'>;
  readonly #reserveBytes: number;
  readonly #onChange: (warning: string | undefined) => void;
  #fullDirectory: string | undefined;
  #readAt = -Infinity;
  #failedAt = -Infinity;
  #announced: string | undefined;

  constructor(
    volume: Pick<Volume, 'space' | 'directories'>,
    reserveBytes: number,
    onChange: (warning: string | undefined) => void,
  ) {
    this.#volume = volume;
    this.#reserveBytes = reserveBytes;
    this.#onChange = onChange;
  }

  /** What to tell the operator while the disk is full. */
  warning(): string | undefined {
    const failed = performance.now() - this.#failedAt < FAILURE_MS;
    const directory = this.#read() ?? (failed ? this.#volume.directories[0] : undefined);
    const warning =
      directory &&
      `The disk that holds ${directory} is full. No pages are stored until there is room; searches go on.`;
    if (warning !== this.#announced) this.#onChange((this.#announced = warning));
    return warning;
  }

  /** Runs a write where there is room for it. Rejects with `DiskFullError` where there is not. */
  async guard(write: () => Promise<void>): Promise<void> {
    if (this.#read() !== undefined) throw new DiskFullError(this.warning());
    try {
      await write();
      this.#failedAt = -Infinity;
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      this.#failedAt = performance.now();
      throw new DiskFullError(this.warning());
    }
  }

  #read(): string | undefined {
    if (performance.now() - this.#readAt >= READING_MS) {
      this.#readAt = performance.now();
      this.#fullDirectory = this.#volume
        .space()
        .find(({ free, total }) => free < Math.min(this.#reserveBytes, total / 20))?.directory;
    }
    return this.#fullDirectory;
  }
}
