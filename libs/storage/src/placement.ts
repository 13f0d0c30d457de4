import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/**
 * Parts go round the directories, starting at one chosen by the file's name. A part that replaces
 * another goes where that one is, so that no name is ever in two places.
 */
export function folderFor(placement: Placement, name: string, part: number): string {
  const { directories } = placement;
  const home = directories[(crc32(name) + part) % directories.length];
  const replaced = directories.length > 1 ? findPart(placement, name, part) : undefined;
  return dirname(replaced ?? join(home, name));
}

/** Looks in every directory, since their list may have changed since the part was written. */
export function findPart(placement: Placement, name: string, part: number): string | undefined {
  return placement.directories
    .map((directory) => join(directory, partName(name, part)))
    .find((path) => existsSync(path));
}
