import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MAX_PAGE_BYTES, TOO_LARGE } from './uploader.ts';

/** Reads a file into the room that it is given. Throws where it is unreadable or too large. */
export function readFile(
  path: string,
  roomFor: (bytes: number) => Buffer,
): { body: Buffer; modified: Date } {
  const file = openSync(path, 'r');
  try {
    const { size, mtime } = fstatSync(file);
    if (size > MAX_PAGE_BYTES) throw new Error(TOO_LARGE);
    const room = roomFor(size);
    let length = 0;
    for (let read = 1; read > 0 && length < size; length += read) {
      read = readSync(file, room, length, size - length, length);
    }
    return { body: room.subarray(0, length), modified: mtime };
  } finally {
    closeSync(file);
  }
}
