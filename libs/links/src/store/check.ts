import { checkUrlDirectory } from '@cooper/docids';
import { listRepository } from '@cooper/repository';
import { DamagedFileError, hasCode, intactLength } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { LinkAnalysis } from '../analysis/link-analysis.ts';
import { LINKS_FORMAT, readBlocks } from '../database/links-log.ts';
import { anchorOf, type LinkBlock, NONE, textStarts } from '../link-block.ts';
import { type Catalog, listAnalyses, readCatalog } from './catalog.ts';
import { readStoredUrls } from './restore.ts';

/**
 * Tests the checksums of the resolver's files, and holds them to one another and to the docIDs in
 * the repository. Returns a line for each fault. It changes nothing, and may run beside a resolver.
 * Throws `NewerFormatError`.
 */
export function checkLinks(volume: Volume): string[] {
  const faults: string[] = [];
  const attempt = <T>(check: () => T): T | undefined => {
    try {
      return check();
    } catch (error) {
      if (error instanceof DamagedFileError) faults.push(error.message);
      // A running system deletes the files that it has replaced.
      else if (!hasCode(error, 'ENOENT')) throw error;
      return undefined;
    }
  };
  const catalog = attempt(() => readCatalog(volume));
  if (catalog) checkNamedFiles(volume, catalog, attempt);
  for (const name of listAnalyses(volume).slice(-1)) {
    attempt(() => {
      const analysis = LinkAnalysis.open(volume, name);
      try {
        analysis.verify();
      } finally {
        analysis.close();
      }
    });
  }
  return faults;
}

function checkNamedFiles(
  volume: Volume,
  { urls, links }: Catalog,
  attempt: <T>(check: () => T) => T | undefined,
): void {
  for (const name of [urls, links]) {
    attempt(() => {
      if (!volume.exists(name)) throw new DamagedFileError(name, 'it is missing');
    });
  }
  // Measured before the URL list is read, so that it has every docID that they name.
  const repository = listRepository(volume);
  const length = attempt(() => intactLength(volume, links, LINKS_FORMAT)) ?? 0;
  const isListed = attempt(() => checkUrlDirectory(volume, urls));
  attempt(() => {
    for (const { offset, block } of readBlocks(volume, links, length)) {
      if (isSound(block) && block.docIds.every((docId) => isListed?.(docId) ?? true)) continue;
      throw new DamagedFileError(links, `the block at byte ${offset} names what does not exist`);
    }
  });
  if (!isListed) return;
  attempt(() => {
    for (const { docId, url } of readStoredUrls(volume, repository)) {
      if (isListed(docId, url)) continue;
      throw new DamagedFileError(urls, `it lacks docID ${docId} for ${url}, which is stored`);
    }
  });
}

function isSound({ docIds, anchors, texts, pages }: LinkBlock): boolean {
  const textCount = textStarts(texts).length - 1;
  const isUrl = (url: number): boolean => url >= NONE && url < docIds.length;
  return (
    anchors.every((place, at) => place < (at % 2 === 0 ? docIds.length : textCount)) &&
    pages.every(
      ({ url, forward, canonical, links }) =>
        [url, forward, canonical].every(isUrl) &&
        links.every((link) => 2 * anchorOf(link) < anchors.length),
    )
  );
}
