import { type Dirent, existsSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { BigFile } from './big-file.ts';
import { DescriptorPool } from './descriptor-pool.ts';
import { type Disk, localDisk, makeFolder, removeFile, syncFolder } from './disk.ts';
import { hasCode } from './errors.ts';
import { draftName, isDraft, isListed } from './names.ts';
import { findPart, type Placement } from './placement.ts';

/** Part of the format: files written with one part size cannot be read with another. */
const PART_BYTES = 2 ** 30;

/** Shared by all volumes of a thread. */
const threadPool = new DescriptorPool(512);

export type VolumeOptions = Partial<Omit<Placement, 'directories'>>;

/** BigFiles by name, such as `index/x.barrels`. Folders are made as they are needed. */
export class Volume {
  /** Enough to open the same volume in another thread. */
  readonly directories: string[];
  readonly #placement: Placement;

  constructor(directories: readonly string[], options: VolumeOptions = {}) {
    this.directories = directories.map((directory) => resolve(directory));
    const { partBytes = PART_BYTES, disk = localDisk, pool = threadPool } = options;
    this.#placement = { directories: this.directories, partBytes, disk, pool };
  }

  /** Fails with EEXIST where the name is taken. */
  create(name: string): BigFile {
    return new BigFile(this.#placement, checked(name), 'create');
  }

  /** A file that no one sees before its `publish`, which replaces any of the same name. */
  draft(name: string): BigFile {
    return new BigFile(this.#placement, checked(name), 'draft');
  }

  /** Fails with ENOENT. */
  open(name: string, mode: 'read' | 'append' = 'read'): BigFile {
    return new BigFile(this.#placement, checked(name), mode);
  }

  exists(name: string): boolean {
    return findPart(this.#placement, checked(name), 0) !== undefined;
  }

  /** Size and time of the last write, or undefined where there is no such file. */
  stat(name: string): { size: number; modifiedMs: number } | undefined {
    const parts = this.#partsOf(name).flatMap((path) => statOf(path) ?? []);
    if (parts.length === 0) return undefined;
    const size = parts.reduce((sum, part) => sum + part.size, 0);
    return { size, modifiedMs: parts[parts.length - 1].mtimeMs };
  }

  /** The full names of the files in a folder, sorted. Empty where there is no such folder. */
  list(folder: string): string[] {
    return this.#names(folder, (entry) => !entry.isDirectory());
  }

  /** The same for every file under a folder, at any depth. */
  listAll(folder = ''): string[] {
    const folders = this.#names(folder, (entry) => entry.isDirectory());
    return [...this.list(folder), ...folders.flatMap((inner) => this.listAll(inner))];
  }

  /** Does nothing where there is no such file. Unless `durable`, a power cut may bring it back. */
  remove(name: string, { durable = false } = {}): void {
    for (const path of this.#partsOf(name).reverse()) {
      if (removeFile(this.#disk, path) && durable) syncFolder(this.#disk, dirname(path));
    }
  }

  /** A whole small file. Fails with ENOENT. */
  readFile(name: string): Buffer {
    const file = this.open(name);
    try {
      return file.slice(0, file.size);
    } finally {
      file.close();
    }
  }

  /** Writes or replaces a whole small file, durably and all at once. */
  writeFile(name: string, bytes: Uint8Array): void {
    const file = this.draft(name);
    try {
      file.append(bytes);
      file.publish();
    } finally {
      file.close();
    }
  }

  /**
   * Makes a small file appear whole and durably in the first directory, or returns false where the
   * name is taken. It uses `link`, which is atomic on NFS too.
   */
  createExclusive(name: string, bytes: Uint8Array): boolean {
    const path = this.pathOf(name);
    const draft = this.pathOf(draftName(name));
    makeFolder(this.#disk, dirname(path));
    const fd = this.#disk.openSync(draft, 'wx');
    try {
      for (let done = 0; done < bytes.length;) {
        done += this.#disk.writeSync(fd, bytes, done, bytes.length - done, done);
      }
      this.#disk.fsyncSync(fd);
      try {
        this.#disk.linkSync(draft, path);
      } catch (error) {
        if (!hasCode(error, 'EEXIST')) throw error;
        // NFS also says EEXIST when it repeats a link whose first reply was lost.
        if (statSync(draft).nlink < 2) return false;
      }
    } finally {
      this.#disk.closeSync(fd);
      removeFile(this.#disk, draft);
    }
    syncFolder(this.#disk, dirname(path));
    return true;
  }

  /** The path in the first directory: where `createExclusive` puts a file, and what to watch. */
  pathOf(name: string): string {
    return join(this.directories[0], checked(name));
  }

  /** The room for ordinary users on each directory's disk, in bytes. */
  space(): { directory: string; free: number; total: number }[] {
    return this.directories
      .filter((directory) => existsSync(directory))
      .map((directory) => {
        const { bavail, blocks, bsize } = statfsSync(directory);
        return { directory, free: bavail * bsize, total: blocks * bsize };
      });
  }

  /** Deletes the drafts of writers that died: those not written to for `idleMs`. */
  sweepDrafts(idleMs: number, folder = ''): void {
    for (const directory of this.directories) {
      for (const { name } of entriesOf(join(directory, folder))) {
        if (!isDraft(name)) continue;
        const path = join(directory, folder, name);
        if (Date.now() - (statOf(path)?.mtimeMs ?? 0) >= idleMs) removeFile(this.#disk, path);
      }
    }
    for (const inner of this.#names(folder, (entry) => entry.isDirectory())) {
      this.sweepDrafts(idleMs, inner);
    }
  }

  get #disk(): Disk {
    return this.#placement.disk;
  }

  #partsOf(name: string): string[] {
    const paths: string[] = [];
    for (;;) {
      const path = findPart(this.#placement, checked(name), paths.length);
      if (path === undefined) return paths;
      paths.push(path);
    }
  }

  #names(folder: string, wanted: (entry: Dirent) => boolean): string[] {
    const names = this.directories
      .flatMap((directory) => entriesOf(join(directory, folder)))
      .filter((entry) => wanted(entry) && isListed(entry.name) && entry.name !== 'lost+found')
      .map((entry) => posix.join(folder, entry.name));
    return [...new Set(names)].sort();
  }
}

/** Names arrive in RPCs and files, so none may lead out of the volume. */
function checked(name: string): string {
  if (/(^|\/)\.\.(\/|$)/.test(name)) throw new Error(`${name} is not a name on the volume`);
  return name;
}

const statOf = (path: string): { size: number; mtimeMs: number } | undefined =>
  statSync(path, { throwIfNoEntry: false });

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw error;
  }
}
