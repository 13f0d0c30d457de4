import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { UserError } from './user-error.ts';

/** The cause of a failed system call in plain words, such as "permission denied". */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/**
 * Reads a text file as people save them: UTF-8, or UTF-16 with a byte-order mark.
 * Throws a `UserError` where it cannot be read or is in another encoding.
 */
export function readText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${describeSystemError(error)}`);
  }
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`Cannot read ${path}: it is not UTF-8 text`);
  }
}

export interface Line {
  /** Without white space at either end. */
  text: string;
  /** Counted from 1. */
  number: number;
}

/** The lines of a text file that are not blank, for messages that name one. Fails as `readText`. */
export function readNumberedLines(path: string): Line[] {
  return readText(path)
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text !== '');
}

/** The trimmed lines of a text file that are not blank. Fails as `readText`. */
export function readLines(path: string): string[] {
  return readNumberedLines(path).map(({ text }) => text);
}
