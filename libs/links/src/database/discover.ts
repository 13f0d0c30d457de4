import type { UrlBatch } from '@cooper/docids';
import { anchorOf, type LinkBlock, NONE } from '../link-block.ts';
import type { LinksDatabase, PlacedPage } from './links-database.ts';

/** Lists what the pages of fresh blocks lead to, and counts the links of those that are new. */
export function discover(batch: UrlBatch, database: LinksDatabase, blocks: LinkBlock[]): void {
  const fresh = new Map<number, PlacedPage>();
  const nearer: number[] = [];
  for (const block of blocks) {
    const { docIds, anchors } = block;
    const lastReferrer = new Uint32Array(docIds.length);
    for (const page of block.pages) {
      const docId = docIds[page.url];
      const isNew = database.entryOf(docId) === 0 && !fresh.has(docId);
      fresh.set(docId, { block, page });
      followPage(batch, { block, page }, nearer);
      if (!isNew) continue;
      for (let at = 0; at < page.links.length; at++) {
        const url = anchors[2 * anchorOf(page.links[at])];
        if (lastReferrer[url] !== docId) batch.countLink(docIds[url], docId);
        lastReferrer[url] = docId;
      }
    }
  }
  shortenPaths(batch, database, nearer, fresh);
}

/** Passes the shorter paths of these URLs on through the pages already read, level by level. */
export function shortenPaths(
  batch: UrlBatch,
  database: LinksDatabase,
  docIds: number[],
  fresh = new Map<number, PlacedPage>(),
): void {
  for (let level = docIds; level.length > 0;) {
    const read = new Set(level.filter((docId) => database.entryOf(docId) > 0 || fresh.has(docId)));
    level = [];
    for (const docId of [...read].sort((a, b) => database.entryOf(a) - database.entryOf(b))) {
      const placed = fresh.get(docId) ?? database.read(docId);
      if (placed) followPage(batch, placed, level);
    }
  }
}

/** Adds to `nearer` the URLs to which this page is a shorter path. */
function followPage(batch: UrlBatch, { block, page }: PlacedPage, nearer: number[]): void {
  const { docIds, anchors } = block;
  const referrer = docIds[page.url];
  const depth = batch.depthOf(referrer);
  if (page.forward !== NONE) {
    const target = docIds[page.forward];
    if (batch.sight(target, 'SOURCE_REDIRECT', referrer, depth)) nearer.push(target);
  }
  if (page.canonical !== NONE) {
    const target = docIds[page.canonical];
    if (batch.sight(target, 'SOURCE_LINK', referrer, depth + 1)) nearer.push(target);
  }
  for (let at = 0; at < page.links.length; at++) {
    const target = docIds[anchors[2 * anchorOf(page.links[at])]];
    if (batch.sight(target, 'SOURCE_LINK', referrer, depth + 1)) nearer.push(target);
  }
}
