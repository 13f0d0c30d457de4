import { setImmediate } from 'node:timers/promises';
import { UNKNOWN_DEPTH, type UrlDirectory } from '@cooper/docids';
import { listRepository, readRecordHeads } from '@cooper/repository';
import type { Volume } from '@cooper/storage';

const BATCH_RECORDS = 8192;

interface StoredUrl {
  docId: number;
  url: string;
  imported: boolean;
}

/** The docID and URL of every record of the repository and its log. */
export function* readStoredUrls(
  volume: Volume,
  files = listRepository(volume),
): Generator<StoredUrl> {
  for (const { name, length } of files) {
    for (const { page, log } of readRecordHeads(volume, name, 0, length)) {
      const record = page ?? log;
      if (record) yield { docId: record.docId, url: record.url, imported: page?.imported ?? false };
    }
  }
}

/**
 * Enters the repository's URLs under their stored docIDs. Returns how many records the directory
 * contradicts, by having their URL or their docID otherwise.
 */
export async function restoreDocIds(volume: Volume, directory: UrlDirectory): Promise<number> {
  let conflicts = 0;
  const restore = async (records: StoredUrl[]): Promise<void> => {
    await directory.change((batch) => {
      const urls = records.map(({ url }) => url);
      const docIds = batch.adopt(
        urls,
        records.map(({ docId }) => docId),
      );
      records.forEach(({ docId, imported }, at) => {
        if (docIds[at] !== docId) conflicts++;
        else if (imported) batch.sight(docId, 'SOURCE_IMPORT', 0, UNKNOWN_DEPTH);
      });
    });
    await setImmediate();
  };
  const records: StoredUrl[] = [];
  for (const record of readStoredUrls(volume)) {
    if (records.push(record) === BATCH_RECORDS) await restore(records.splice(0));
  }
  await restore(records);
  return conflicts;
}
