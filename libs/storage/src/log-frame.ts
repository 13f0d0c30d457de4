/**
 * A log is a file header (see file-header.ts) and frames. Integers are little-endian.
 *
 *    0  C0 0B E2 F5, to search for
 *    4  uint32  salt: random, and the same throughout a file
 *    8  uint32  length of the payload
 *   12  uint32  CRC-32 of the payload
 *   16  uint32  distance back to the start of this frame's commit; all before that was durable
 *   20  uint32  CRC-32 of the above, seeded with the low 32 bits of the frame's offset
 *   24  payload
 *
 * The salt and the offset keep a payload that holds the image of a frame from passing for one.
 * A frame with no payload is a seal: its writer closed the file, so nothing before it is torn.
 */
import { crc32 } from 'node:zlib';

export const FRAME_BYTES = 24;
export const MARKER = Buffer.of(0xc0, 0x0b, 0xe2, 0xf5);

export interface Frame {
  offset: number;
  /** Where the next frame starts. */
  end: number;
  salt: number;
  checksum: number;
  commitStart: number;
}

export function encodeFrame({ offset, end, salt, checksum, commitStart }: Frame): Buffer {
  const bytes = Buffer.allocUnsafe(FRAME_BYTES);
  MARKER.copy(bytes);
  bytes.writeUInt32LE(salt, 4);
  bytes.writeUInt32LE(end - offset - FRAME_BYTES, 8);
  bytes.writeUInt32LE(checksum, 12);
  bytes.writeUInt32LE(offset - commitStart, 16);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, 20), offset >>> 0), 20);
  return bytes;
}

/** Undefined unless these bytes were written as a frame at this offset. */
export function decodeFrame(bytes: Buffer, offset: number): Frame | undefined {
  if (bytes.length < FRAME_BYTES || bytes.readUInt32LE(0) !== MARKER.readUInt32LE(0)) return;
  if (bytes.readUInt32LE(20) !== crc32(bytes.subarray(0, 20), offset >>> 0)) return;
  return {
    offset,
    end: offset + FRAME_BYTES + bytes.readUInt32LE(8),
    salt: bytes.readUInt32LE(4),
    checksum: bytes.readUInt32LE(12),
    commitStart: offset - bytes.readUInt32LE(16),
  };
}

export const isSeal = (frame: Frame): boolean => frame.end === frame.offset + FRAME_BYTES;
