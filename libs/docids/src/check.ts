import { DamagedFileError, grow, intactLength } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { ChecksumFile } from './checksum-file.ts';
import { listChecksumFiles } from './checksum-index.ts';
import { urlChecksum } from './url-cache.ts';
import { readUrlList, URL_LIST_FORMAT } from './url-list.ts';
import { UrlTable } from './url-table.ts';

/**
 * Holds the checksum files to the URL list, and returns a test of whether a docID is listed, with
 * a given URL where one is passed. Throws `DamagedFileError` at the first fault. Changes nothing.
 */
export function checkUrlDirectory(
  volume: Volume,
  list: string,
): (docId: number, url?: string) => boolean {
  // Listed first, since a running resolver may add files that cover more than is read here.
  const files = listChecksumFiles(volume, list);
  const length = intactLength(volume, list, URL_LIST_FORMAT);
  const table = new UrlTable();
  let checksums = new Uint32Array(0);
  for (const { offset, listings } of readUrlList(volume, list, 0, length)) {
    for (const listing of listings) {
      const { docId, url } = listing;
      if (table.has(docId) === (url !== '')) {
        throw new DamagedFileError(list, `docID ${docId} has ${url ? 'two URLs' : 'no URL'}`);
      }
      table.apply(listing, offset);
      checksums = grow(checksums, docId + 1);
      if (url !== '') checksums[docId] = urlChecksum(url);
    }
  }
  for (const name of files) {
    if (volume.exists(name)) checkFile(new ChecksumFile(volume, name), table, checksums);
  }
  return (docId, url) =>
    table.has(docId) && (url === undefined || checksums[docId] === urlChecksum(url));
}

function checkFile(file: ChecksumFile, table: UrlTable, checksums: Uint32Array): void {
  const isCovered = (offset: number): boolean =>
    offset > 0 && offset >= file.start && offset < file.end;
  try {
    const expected = table.offsets.reduce((count, offset) => count + Number(isCovered(offset)), 0);
    let sound = file.count === expected;
    for (let pair = 0, previous = 0; sound && pair < file.count; pair++) {
      const docId = file.docIdAt(pair);
      const checksum = file.checksumAt(pair);
      sound = checksum >= previous && checksum === checksums[docId];
      sound &&= isCovered(table.offsets[docId]);
      previous = checksum;
    }
    if (!sound) throw new DamagedFileError(file.name, 'it disagrees with the URL list');
  } finally {
    file.close();
  }
}
