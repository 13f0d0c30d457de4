import type { Disk } from './disk.ts';

/** A plain file whose descriptor comes and goes. */
export class PooledFile {
  path: string;
  readonly disk: Disk;
  flags: 'r' | 'r+' | 'wx+';
  fd = -1;
  used = false;
  /** Holds unsynced writes. Closing it could lose the error that fsync would report. */
  dirty = false;

  constructor(disk: Disk, path: string, flags: PooledFile['flags']) {
    this.disk = disk;
    this.path = path;
    this.flags = flags;
  }
}

/** Keeps the open descriptors under a limit, evicting by the clock algorithm. */
export class DescriptorPool {
  readonly #limit: number;
  readonly #open = new Set<PooledFile>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  get size(): number {
    return this.#open.size;
  }

  /** The descriptor stays valid until the next call, or for as long as the file is dirty. */
  acquire(file: PooledFile): number {
    file.used = true;
    if (file.fd >= 0) return file.fd;
    if (this.#open.size >= this.#limit) this.#evict();
    file.fd = file.disk.openSync(file.path, file.flags);
    if (file.flags === 'wx+') file.flags = 'r+';
    this.#open.add(file);
    return file.fd;
  }

  release(file: PooledFile): void {
    if (!this.#open.delete(file)) return;
    const { fd } = file;
    file.fd = -1;
    file.disk.closeSync(fd);
  }

  #evict(): void {
    for (const file of this.#open) {
      if (file.dirty) continue;
      if (!file.used) return this.release(file);
      // A second chance: the iteration meets it again at the end.
      file.used = false;
      this.#open.delete(file);
      this.#open.add(file);
    }
  }
}
