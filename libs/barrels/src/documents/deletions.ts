// A deletions file has one section, `bits`: uint32 words with a bit for each ordinal, low bit first.

import { type Format, SectionReader, type Volume } from '@cooper/storage';
import { closingAfter, writeSection, writeSections } from '../sections.ts';

export const DELETIONS_FORMAT: Format = { magic: 'deletions', version: 1 };

export function writeDeletions(volume: Volume, name: string, bits: Uint32Array): void {
  writeSections(volume, name, DELETIONS_FORMAT, (file) => writeSection(file, 'bits', bits));
}

/** An empty name gives no bits. */
export function readDeletions(volume: Volume, name: string): Uint32Array {
  if (name === '') return new Uint32Array(0);
  const file = SectionReader.open(volume, name, DELETIONS_FORMAT);
  return closingAfter([file], () => new Uint32Array(file.readAll('bits').buffer));
}
