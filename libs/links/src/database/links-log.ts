/** The links database is a log whose every entry is a link block (see link-block.ts). */
import { DamagedFileError, readLog } from '@cooper/storage';
import type { Format, Volume } from '@cooper/storage';
import { decodeBlock, type LinkBlock } from '../link-block.ts';

export const LINKS_FORMAT: Format = { magic: 'links', version: 1 };

/** The links database at one moment, as another thread can read it. */
export interface LinksSnapshot {
  name: string;
  length: number;
  /** See `PageVersions.current`. */
  current: Uint8Array;
}

/** The blocks that start in a range. Throws `DamagedFileError` on reaching damage. */
export function* readBlocks(
  volume: Volume,
  name: string,
  to: number,
  from = 0,
): Generator<{ offset: number; bytes: number; block: LinkBlock }> {
  for (const { offset, payload } of readLog(volume, name, LINKS_FORMAT, from, to)) {
    if (!payload) throw new DamagedFileError(name, `no intact record at byte ${offset}`);
    yield { offset, bytes: payload.length, block: decodeBlock(payload) };
  }
}

/** The blocks that have current pages, with those pages alone. */
export function* readCurrent(volume: Volume, snapshot: LinksSnapshot): Generator<LinkBlock> {
  let number = 0;
  for (const { block } of readBlocks(volume, snapshot.name, snapshot.length)) {
    const pages = block.pages.filter(() => snapshot.current[++number] === 1);
    if (pages.length > 0) yield { ...block, pages };
  }
}
