import { DamagedFileError } from './errors.ts';
import type { Format } from './file-header.ts';
import { LogScanner } from './log-scanner.ts';
import type { Volume } from './volume.ts';

export interface LogEntry {
  offset: number;
  /** Where the next entry starts. */
  end: number;
  /** Undefined for a stretch of damage. */
  payload: Buffer | undefined;
}

/**
 * Yields the entries that start in a range, which may begin and end at any byte, and goes on
 * after damage. Throws ENOENT or `NewerFormatError`.
 */
export function* readLog(
  volume: Volume,
  name: string,
  format: Format,
  from = 0,
  to = Infinity,
): Generator<LogEntry> {
  const file = volume.open(name);
  try {
    for (const { offset, end, payload } of new LogScanner(file, format).stretches(from, to)) {
      if (payload?.length !== 0) yield { offset, end, payload };
    }
  } finally {
    file.close();
  }
}

/** Throws `DamagedFileError` unless an intact entry starts at the offset. */
export function readLogEntry(volume: Volume, name: string, format: Format, offset: number): Buffer {
  const file = volume.open(name);
  try {
    const scanner = new LogScanner(file, format);
    const frame = scanner.frameAt(offset);
    const payload = frame && scanner.payloadOf(frame);
    if (!payload?.length) throw new DamagedFileError(name, `no intact record at byte ${offset}`);
    return payload;
  } finally {
    file.close();
  }
}

/** The length of a log less its torn tail, if it has one. Changes nothing. */
export function intactLength(volume: Volume, name: string, format: Format): number {
  const file = volume.open(name);
  try {
    return new LogScanner(file, format).intactEnd();
  } finally {
    file.close();
  }
}
