import { styleText } from 'node:util';
import { counted, formatBytes, formatNumber } from '@cooper/figures';

export { counted, formatBytes, formatNumber };

/** Text that cannot steer a terminal: no escapes, line breaks or changes of direction. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

/** `plain` text, in a style where the output is a terminal with colours. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  return coloured ? styleText(style, plain(text)) : plain(text);
}

/** Writes a line as it is. Whatever came from a page or a caller goes through `plain` first. */
export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

/** Writes a line of `plain` text to standard error, where it stays out of a pipe. */
export function printNote(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${plain(line)}\n`);
}

export function printJson(value: unknown): void {
  // JSON escapes the C0 controls by itself, but not these.
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escape));
}

/** Writes rows of `plain` cells in columns, with numbers to the right. */
export function printTable(rows: (string | number)[][], indent = ''): void {
  const text = (cell: string | number = ''): string =>
    typeof cell === 'number' ? formatNumber(cell) : plain(cell);
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(
      (cell, column) => (widths[column] = Math.max(widths[column] ?? 0, text(cell).length)),
    );
  }
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      text(cell)[typeof cell === 'number' ? 'padStart' : 'padEnd'](widths[column]),
    );
    print(indent + cells.join('  ').trimEnd());
  }
}
