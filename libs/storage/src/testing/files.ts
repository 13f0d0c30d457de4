import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'cooper-test-'));

/** Returns a maker of empty folders, all of which go when the given hook runs. */
export function scratchFolders(after: (cleanUp: () => void) => void): () => string {
  const root = scratchFolder();
  after(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, 'case-'));
}

export function flipByte(path: string, position: number): void {
  const bytes = readFileSync(path);
  bytes[position] ^= 0x55;
  writeFileSync(path, bytes);
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number | string): () => number {
  let count = 0;
  return () => createHash('sha1').update(`${seed}/${count++}`).digest().readUInt32LE() / 2 ** 32;
}
