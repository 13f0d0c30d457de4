import { fstatSync, readSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { PooledFile } from './descriptor-pool.ts';
import { makeFolder, removeFile, syncFolder } from './disk.ts';
import { draftName, partName } from './names.ts';
import { findPart, folderFor, type Placement } from './placement.ts';

export type FileMode = 'read' | 'append' | 'create' | 'draft';

/**
 * A virtual file addressed by 64-bit offsets. Its first `partBytes` are the plain file NAME, the
 * next NAME.part1, and so on, each in any of the volume's directories.
 */
export class BigFile {
  readonly name: string;
  readonly #placement: Placement;
  readonly #mode: FileMode;
  readonly #parts: PooledFile[] = [];
  readonly #unsyncedFolders = new Set<string>();
  #storedName: string;
  #size = 0;
  #closed = false;

  constructor(placement: Placement, name: string, mode: FileMode) {
    this.name = name;
    this.#placement = placement;
    this.#mode = mode;
    this.#storedName = mode === 'draft' ? draftName(name) : name;
    if (mode === 'create' || mode === 'draft') this.#addPart();
    else this.#findParts();
  }

  /** As of opening, plus what has been appended through this object. */
  get size(): number {
    return this.#size;
  }

  /** Returns the bytes read, which are fewer than `length` only at the end of the file. */
  read(position: number, length: number, target: Uint8Array, targetOffset = 0): number {
    const { partBytes } = this.#placement;
    let done = 0;
    while (done < length) {
      const index = Math.floor((position + done) / partBytes);
      if (index >= this.#parts.length) break;
      const within = position + done - index * partBytes;
      const wanted = Math.min(length - done, partBytes - within);
      const count = readSync(this.#descriptor(index), target, targetOffset + done, wanted, within);
      if (count === 0) break;
      done += count;
    }
    return done;
  }

  /** Up to `length` bytes in memory of their own. */
  slice(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, this.#size - position)));
    return bytes.subarray(0, this.read(position, bytes.length, bytes));
  }

  /** Not durable before `sync`. On a full disk it throws, having written some of the bytes. */
  append(bytes: Uint8Array): void {
    const { partBytes, disk } = this.#placement;
    for (let done = 0; done < bytes.length;) {
      const index = Math.floor(this.#size / partBytes);
      if (index === this.#parts.length) {
        // So that no crash leaves a short part before another, and one descriptor is dirty at most.
        this.#syncLastPart();
        this.#addPart();
      }
      const within = this.#size - index * partBytes;
      const wanted = Math.min(bytes.length - done, partBytes - within);
      const fd = this.#descriptor(index);
      this.#parts[index].dirty = true;
      const count = disk.writeSync(fd, bytes, done, wanted, within);
      done += count;
      this.#size += count;
    }
  }

  truncate(size: number): void {
    const { partBytes, disk, pool } = this.#placement;
    const last = Math.max(0, Math.ceil(size / partBytes) - 1);
    for (const part of this.#parts.splice(last + 1).reverse()) {
      pool.release(part);
      removeFile(disk, part.path);
      this.#unsyncedFolders.add(dirname(part.path));
    }
    this.#size = size;
    disk.ftruncateSync(this.#descriptor(last), size - last * partBytes);
    this.#parts[last].dirty = true;
  }

  /** Makes the contents and the name durable. */
  sync(): void {
    this.#syncLastPart();
    this.#syncFolders();
  }

  /** The same, with the contents synced off the event loop. Nothing may be written meanwhile. */
  async syncAsync(): Promise<void> {
    const last = this.#parts.length - 1;
    const fd = this.#descriptor(last);
    this.#parts[last].dirty = true;
    await promisify(this.#placement.disk.fsync)(fd);
    this.#parts[last].dirty = false;
    this.#syncFolders();
  }

  /** Gives a draft its name, all at once. */
  publish({ durable = true } = {}): void {
    if (durable) this.#syncLastPart();
    for (let index = this.#parts.length - 1; index >= 0; index--) {
      const part = this.#parts[index];
      const path = join(dirname(part.path), basename(partName(this.name, index)));
      this.#placement.disk.renameSync(part.path, path);
      part.path = path;
      if (durable) syncFolder(this.#placement.disk, dirname(path));
    }
    this.#storedName = this.name;
    this.#unsyncedFolders.clear();
  }

  /** Does not sync. A draft that was not published is deleted. */
  close(): void {
    this.#closed = true;
    for (const part of this.#parts) {
      this.#placement.pool.release(part);
      if (this.#storedName !== this.name) removeFile(this.#placement.disk, part.path);
    }
  }

  #descriptor(index: number): number {
    if (this.#closed) throw new Error(`${this.name} is closed`);
    return this.#placement.pool.acquire(this.#parts[index]);
  }

  #findParts(): void {
    const placement = this.#placement;
    // Where it is nowhere, opening the likeliest path gives the usual ENOENT.
    let path = findPart(placement, this.name, 0);
    path ??= join(placement.directories[0], this.name);
    while (path !== undefined) {
      this.#parts.push(new PooledFile(placement.disk, path, this.#mode === 'read' ? 'r' : 'r+'));
      // The process that made it may have died before syncing its name.
      if (this.#mode === 'append') this.#unsyncedFolders.add(dirname(path));
      const { size } = fstatSync(this.#descriptor(this.#parts.length - 1));
      this.#size += size;
      if (size < placement.partBytes) break;
      path = findPart(placement, this.name, this.#parts.length);
    }
  }

  #addPart(): void {
    const placement = this.#placement;
    const index = this.#parts.length;
    const folder = folderFor(placement, this.name, index);
    const path = join(folder, basename(partName(this.#storedName, index)));
    makeFolder(placement.disk, folder);
    const part = new PooledFile(placement.disk, path, 'wx+');
    placement.pool.acquire(part);
    this.#parts.push(part);
    this.#unsyncedFolders.add(dirname(path));
  }

  #syncLastPart(): void {
    const last = this.#parts.length - 1;
    this.#placement.disk.fsyncSync(this.#descriptor(last));
    this.#parts[last].dirty = false;
  }

  #syncFolders(): void {
    for (const folder of this.#unsyncedFolders) syncFolder(this.#placement.disk, folder);
    this.#unsyncedFolders.clear();
  }
}
