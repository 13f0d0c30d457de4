import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DescriptorPool } from './descriptor-pool.ts';
import type { Disk } from './disk.ts';
import { partName } from './names.ts';

/** Where the parts of BigFiles go, and what they are written through. */
export interface Placement {
  readonly directories: readonly string[];
  readonly partBytes: number;
  readonly disk: Disk;
  readonly pool: DescriptorPool;
}

/** Parts go round the directories, starting at one chosen by the file's name. */
export function homeOf({ directories }: Placement, name: string, part: number): string {
  return directories[(crc32(name) + part) % directories.length];
}

/** Looks in every directory, since their list may have changed since the part was written. */
export function findPart(placement: Placement, name: string, part: number): string | undefined {
  return placement.directories
    .map((directory) => join(directory, partName(name, part)))
    .find((path) => existsSync(path));
}
