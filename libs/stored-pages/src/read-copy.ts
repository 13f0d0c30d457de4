import { readPage } from '@cooper/extract';
import { readRecord } from '@cooper/repository';
import { Volume } from '@cooper/storage';
import type { CopyLocation, StoredCopy } from './job.ts';

/** Undefined where the record has been erased or is damaged. */
export async function readCopy(location: CopyLocation): Promise<StoredCopy | undefined> {
  const record = readRecord(new Volume(location.directories), location.file, location.offset);
  if (!record?.page) return undefined;
  const { title, language, text, sections, noarchive } = await readPage(record.page);
  return { title, language, text, sections, noarchive };
}
