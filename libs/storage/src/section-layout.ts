/**
 * A section file is immutable, and holds named runs of bytes. Integers are little-endian.
 *
 *   header     see file-header.ts
 *   sections   back to back
 *   checksums  uint32 CRC-32 for each 16 KiB page of all the above
 *   directory  JSON: [name, size] for each section, in order
 *   trailer    uint32 length of the checksums, uint32 length of the directory,
 *              uint32 CRC-32 from the checksums up to here
 */
import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { DamagedFileError } from './errors.ts';
import { HEADER_BYTES } from './file-header.ts';

export const PAGE_BYTES = 16_384;
const TRAILER_BYTES = 12;

export type Directory = [name: string, size: number][];

export function encodeFooter(checksums: number[], directory: Directory): Buffer {
  const table = new Uint8Array(Uint32Array.from(checksums).buffer);
  const json = Buffer.from(JSON.stringify(directory));
  const footer = Buffer.concat([table, json, Buffer.alloc(TRAILER_BYTES)]);
  footer.writeUInt32LE(table.length, footer.length - 12);
  footer.writeUInt32LE(json.length, footer.length - 8);
  footer.writeUInt32LE(crc32(footer.subarray(0, -4)), footer.length - 4);
  return footer;
}

/** `start` is where the pages end. Throws `DamagedFileError`. */
export function readFooter(file: BigFile): {
  checksums: Uint32Array;
  directory: Directory;
  start: number;
} {
  const damage = (): Error => new DamagedFileError(file.name, 'its end is missing or altered');
  const trailer = file.slice(file.size - TRAILER_BYTES, TRAILER_BYTES);
  const tableBytes = trailer.readUInt32LE(0);
  const start = file.size - TRAILER_BYTES - trailer.readUInt32LE(4) - tableBytes;
  if (start < HEADER_BYTES || tableBytes !== Math.ceil(start / PAGE_BYTES) * 4) throw damage();
  const footer = file.slice(start, file.size - start);
  if (crc32(footer.subarray(0, -4)) !== trailer.readUInt32LE(8)) throw damage();
  return {
    checksums: new Uint32Array(footer.buffer, 0, tableBytes / 4),
    directory: JSON.parse(footer.subarray(tableBytes, -TRAILER_BYTES).toString()) as Directory,
    start,
  };
}
