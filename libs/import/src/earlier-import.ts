import type { ImportContext } from './uploader.ts';

/** Marks a stored page with the import that it came from. */
export const SOURCE_HEADER = 'x-cooper-source';

const PAGE_SIZE = 500;
const WAIT_MS = 10_000;

export interface EarlierPage {
  version: number;
  length: number;
  /** CRC-32 of its body. */
  checksum: number;
}

/** The indexed pages, by URL, that an earlier import of the same source stored. */
export async function findEarlierPages(
  { client, signal }: ImportContext,
  baseUrl: string,
  source: string,
): Promise<Map<string, EarlierPage>> {
  const master = client('MasterService');
  // An import that was cut short may have left pages that are stored but not yet listed.
  await master.getIndexStatus({ flush: true, waitMs: WAIT_MS }, { signal });

  const pages = new Map<string, EarlierPage>();
  for (let after = ''; ;) {
    const request = { url: baseUrl, prefix: true, limit: PAGE_SIZE, after };
    const { documents } = await master.findDocuments(request, { signal });
    if (documents.length === 0) return pages;
    after = documents[documents.length - 1].url;

    const imported = documents.filter((document) => document.imported);
    const pointers = imported.map((document) => ({
      file: document.repositoryFile,
      offset: document.repositoryOffset,
    }));
    const { heads } = await client('StoreService').readHeads({ pointers }, { signal });
    heads.forEach(({ headers, length, checksum }, index) => {
      if (!headers.some(({ name, value }) => name === SOURCE_HEADER && value === source)) return;
      const { url, version } = imported[index];
      pages.set(url, { version, length, checksum });
    });
  }
}
