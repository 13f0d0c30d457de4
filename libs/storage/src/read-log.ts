import type { Format } from './file-header.ts';
import { type LogEntry, LogReader } from './log-reader.ts';
import type { Volume } from './volume.ts';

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
    yield* new LogReader(file, format).entries(from, to);
  } finally {
    file.close();
  }
}

/** The length of a log less its torn tail, if it has one. Changes nothing. */
export function intactLength(volume: Volume, name: string, format: Format): number {
  const file = volume.open(name);
  try {
    return new LogReader(file, format).intactEnd();
  } finally {
    file.close();
  }
}
