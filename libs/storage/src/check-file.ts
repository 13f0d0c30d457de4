import { DamagedFileError } from './errors.ts';
import { type FileHeader, readHeader } from './file-header.ts';
import { intactLength, readLog } from './read-log.ts';
import { SectionReader } from './section-reader.ts';
import type { Volume } from './volume.ts';

/** What a file says that it holds. Undefined where it has no intact header. Throws ENOENT. */
function readFormat(volume: Volume, name: string): FileHeader | undefined {
  const file = volume.open(name);
  try {
    return readHeader(file);
  } finally {
    file.close();
  }
}

/**
 * Tests every checksum of a section file or a log, whatever it holds. A torn tail is no fault.
 * Throws ENOENT, or `DamagedFileError` for the first damage.
 */
export function checkFile(volume: Volume, name: string): void {
  const format = readFormat(volume, name);
  if (!format) throw new DamagedFileError(name, 'its header is unreadable');
  if (format.container === 'S') {
    const reader = SectionReader.open(volume, name, format);
    try {
      return reader.verify();
    } finally {
      reader.close();
    }
  }
  const length = intactLength(volume, name, format);
  for (const { offset, end, payload } of readLog(volume, name, format, 0, length)) {
    if (!payload) throw new DamagedFileError(name, `bytes ${offset} to ${end} fail their checksum`);
  }
}
