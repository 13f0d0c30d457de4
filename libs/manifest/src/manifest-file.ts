// A manifest is the text file index/manifests/GENERATION, with the number padded to ten digits:
//
//   cooper-manifest VERSION CRC32\n    the checksum is of what follows, in hexadecimal
//   JSON                               a `Manifest`
import { crc32 } from 'node:zlib';
import { DamagedFileError, NewerFormatError, type Volume } from '@cooper/storage';
import { emptyManifest, type Manifest } from './manifest.ts';

export const MANIFEST_FOLDER = 'index/manifests';
const VERSION = 1;
const HEADER = /^cooper-manifest (\d+) (\w+)\n/;

export function manifestName(generation: number): string {
  return `${MANIFEST_FOLDER}/${String(generation).padStart(10, '0')}`;
}

/** The generations on the volume, oldest first. */
export function listGenerations(volume: Volume): number[] {
  return volume
    .list(MANIFEST_FOLDER)
    .map((name) => Number(name.slice(MANIFEST_FOLDER.length + 1)))
    .filter(Number.isInteger);
}

/**
 * Reads a generation, by default the newest. With none on the volume, that is the empty generation
 * zero. Throws ENOENT for one that has been deleted, `DamagedFileError` or `NewerFormatError`.
 */
export function readManifest(
  volume: Volume,
  generation = listGenerations(volume).at(-1) ?? 0,
): Manifest {
  if (generation === 0) return emptyManifest();
  const name = manifestName(generation);
  const text = volume.readFile(name).toString();
  const header = HEADER.exec(text);
  if (!header) throw new DamagedFileError(name, 'it is not a manifest');
  const version = Number(header[1]);
  if (version > VERSION) throw new NewerFormatError(name, version, VERSION);
  const json = text.slice(header[0].length);
  if (checksum(json) !== header[2]) throw new DamagedFileError(name, 'its checksum is wrong');
  return JSON.parse(json) as Manifest;
}

/** Makes a generation appear whole and durably. Returns false where another writer has made it. */
export function createManifest(volume: Volume, manifest: Manifest): boolean {
  const json = `${JSON.stringify(manifest)}\n`;
  const text = `cooper-manifest ${VERSION} ${checksum(json)}\n${json}`;
  return volume.createExclusive(manifestName(manifest.generation), Buffer.from(text));
}

const checksum = (text: string): string => crc32(text).toString(16);
