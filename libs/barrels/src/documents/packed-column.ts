// A column without the bytes that are the same in every row, as the high ones mostly are.
//
//   header   a byte with a bit set for each byte of a row that varies, then the whole first row
//   rows     the bytes that vary

import type { SectionReader, SectionWriter } from '@cooper/storage';
import { writeSection } from '../sections.ts';

type AnyColumn = Uint8Array | Uint32Array | Float64Array;

const placesIn = (varying: number): number[] =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((place) => (varying >> place) & 1);

export function writeColumn(file: SectionWriter, section: string, column: AnyColumn): void {
  const width = column.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(column.buffer);
  const header = new Uint8Array(1 + width);
  header.set(bytes.subarray(0, width), 1);
  for (let place = 0; place < width; place++) {
    let at = place;
    while (at < bytes.length && bytes[at] === bytes[place]) at += width;
    if (at < bytes.length) header[0] |= 1 << place;
  }
  const places = placesIn(header[0]);
  const rows = new Uint8Array(column.length * places.length);
  places.forEach((place, first) => {
    for (let at = place, to = first; at < bytes.length; at += width, to += places.length)
      rows[to] = bytes[at];
  });
  writeSection(file, section, header);
  file.write(rows);
}

/** Fills the rows of `column` from one up to another, and leaves the rest untouched. */
export function readColumn(
  file: SectionReader,
  section: string,
  column: AnyColumn,
  from: number,
  to: number,
): void {
  const width = column.BYTES_PER_ELEMENT;
  const header = Buffer.alloc(1 + width);
  file.read(section, 0, header.length, header);
  const places = placesIn(header[0]);
  const rows = Buffer.allocUnsafe((to - from) * places.length);
  file.read(section, header.length + from * places.length, rows.length, rows);
  const bytes = Buffer.from(column.buffer, from * width, (to - from) * width);
  bytes.fill(header.subarray(1));
  places.forEach((place, first) => {
    for (let at = place, row = first; row < rows.length; at += width, row += places.length)
      bytes[at] = rows[row];
  });
}
