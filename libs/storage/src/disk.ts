import fs from 'node:fs';
import { dirname } from 'node:path';
import { hasCode } from './errors.ts';

/** Every call that changes a volume. Tests put a disk here that fills up or loses power. */
export type Disk = Pick<
  typeof fs,
  | 'openSync'
  | 'closeSync'
  | 'writeSync'
  | 'ftruncateSync'
  | 'fsyncSync'
  | 'fsync'
  | 'mkdirSync'
  | 'renameSync'
  | 'linkSync'
  | 'unlinkSync'
>;

export const localDisk: Disk = fs;

/** Makes the names in a folder durable. */
export function syncFolder(disk: Disk, folder: string): void {
  const fd = disk.openSync(folder, 'r');
  try {
    disk.fsyncSync(fd);
  } finally {
    disk.closeSync(fd);
  }
}

/** Creates a folder and its parents, durably. Node's recursive `mkdir` never returns under /proc. */
export function makeFolder(disk: Disk, folder: string): void {
  if (fs.existsSync(folder)) return;
  makeFolder(disk, dirname(folder));
  try {
    disk.mkdirSync(folder);
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
  }
  syncFolder(disk, dirname(folder));
}

/** False where there was no such file. */
export function removeFile(disk: Disk, path: string): boolean {
  try {
    disk.unlinkSync(path);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return false;
    throw error;
  }
}
