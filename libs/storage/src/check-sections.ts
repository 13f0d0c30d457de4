import { DamagedFileError } from './errors.ts';
import { readHeader } from './file-header.ts';
import { SectionReader } from './section-reader.ts';
import type { Volume } from './volume.ts';

/** Tests every checksum of a section file, whatever it holds. Throws ENOENT or `DamagedFileError`. */
export function checkSections(volume: Volume, name: string): void {
  const file = volume.open(name);
  try {
    const format = readHeader(file);
    if (!format) throw new DamagedFileError(name, 'its header is unreadable');
    const reader = SectionReader.open(volume, name, format);
    try {
      reader.verify();
    } finally {
      reader.close();
    }
  } finally {
    file.close();
  }
}
