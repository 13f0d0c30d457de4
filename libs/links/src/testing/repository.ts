import { RepositoryWriter } from '@cooper/repository';
import { pageRecord } from '@cooper/repository/testing';
import type { Volume } from '@cooper/storage';

/** Puts an empty page in the repository for each of these. */
export async function storeVisits(volume: Volume, visits: { docId: number; url: string }[]) {
  const writer = new RepositoryWriter(volume);
  await writer.store({
    pages: visits.map(({ docId, url }) => ({ ...pageRecord(docId, 1, ''), url })),
  });
  await writer.close();
}
