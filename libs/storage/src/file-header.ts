/**
 * The first 32 bytes of every section file and log. Integers are little-endian.
 *
 *    0  "COOPER"
 *    6  container: "S" for sections, "L" for a log
 *    7  uint8   version of the container
 *    8  magic of the format inside, ASCII, padded with zeros to 16 bytes
 *   24  uint32  version of that format
 *   28  uint32  CRC-32 of the above, so that damage is never taken for a newer version
 */
import { crc32 } from 'node:zlib';
import type { BigFile } from './big-file.ts';
import { DamagedFileError, NewerFormatError } from './errors.ts';

export const HEADER_BYTES = 32;
const MAGIC_BYTES = 16;
const CONTAINER_VERSION = 1;

/** What a file holds. The magic has at most 16 ASCII characters. */
export interface Format {
  magic: string;
  version: number;
}

export type Container = 'S' | 'L';

export interface FileHeader extends Format {
  container: Container;
}

export function encodeHeader(container: Container, { magic, version }: Format): Buffer {
  if (magic.length > MAGIC_BYTES) throw new RangeError(`The magic "${magic}" is too long`);
  const header = Buffer.alloc(HEADER_BYTES);
  header.write(`COOPER${container}`, 'latin1');
  header[7] = CONTAINER_VERSION;
  header.write(magic, 8, 'latin1');
  header.writeUInt32LE(version, 24);
  header.writeUInt32LE(crc32(header.subarray(0, 28)), 28);
  return header;
}

/** Undefined where it is damaged or absent. Throws `NewerFormatError` for a newer container. */
export function readHeader(file: BigFile): FileHeader | undefined {
  const header = file.slice(0, HEADER_BYTES);
  if (header.length < HEADER_BYTES || header.toString('latin1', 0, 6) !== 'COOPER') return;
  if (header.readUInt32LE(28) !== crc32(header.subarray(0, 28))) return;
  if (header[7] > CONTAINER_VERSION) {
    throw new NewerFormatError(file.name, header[7], CONTAINER_VERSION);
  }
  return {
    container: header.toString('latin1', 6, 7) as Container,
    magic: header.toString('latin1', 8, 24).replaceAll('\0', ''),
    version: header.readUInt32LE(24),
  };
}

/** Throws `DamagedFileError` for another kind of file, and `NewerFormatError`. */
export function expectFormat(name: string, found: FileHeader, expected: FileHeader): void {
  if (found.container !== expected.container || found.magic !== expected.magic) {
    throw new DamagedFileError(name, `it holds "${found.magic}", not "${expected.magic}"`);
  }
  if (found.version > expected.version) {
    throw new NewerFormatError(name, found.version, expected.version);
  }
}
