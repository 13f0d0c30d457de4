import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Config } from '@cooper/config';
import { destination, type Logger, pino } from 'pino';
import { plain } from '../terminal.ts';

const STDERR = 2;

function writeText(json: string): void {
  const { level, service, msg } = JSON.parse(json) as Record<string, string | undefined>;
  const line = plain(`${level}: ${service ? `${service}: ` : ''}${msg}`);
  try {
    // On a terminal it takes the place of the progress line, which is then drawn again.
    writeSync(STDERR, `${isatty(STDERR) ? '\r\x1b[K' : ''}${line}\n`);
  } catch {
    // A full or closed pipe costs the line, not the service.
  }
}

/** Logs to standard error from any thread, until `muted` aborts. */
export function createLogger(
  { level = 'warn', format = 'text' }: Config['log'],
  muted: AbortSignal,
): Logger {
  const output =
    format === 'json' ? destination({ dest: STDERR, sync: true }) : { write: writeText };
  return pino(
    { level, formatters: { level: (label) => ({ level: label }) } },
    { write: (line) => muted.aborted || output.write(line) },
  );
}
