/**
 * An anchors file carries the links of one indexing task to the URL resolver. Its sections:
 *
 *   urls   the block's URLs, absolute and normalised, each ended by a line feed
 *   block  a link block, with docIDs for the pages' own URLs and zero for the rest
 */
import { SectionReader, SectionWriter } from '@cooper/storage';
import type { Format, Volume } from '@cooper/storage';
import { decodeBlock, encodeBlock, type LinkBlock } from '../link-block.ts';

const FORMAT: Format = { magic: 'anchors', version: 1 };

export interface AnchorsFile {
  urls: string[];
  block: LinkBlock;
}

export const encodeLines = (lines: Iterable<string>): Buffer =>
  Buffer.from([...lines, ''].join('\n'));

export function writeAnchors(volume: Volume, name: string, { urls, block }: AnchorsFile): void {
  const writer = new SectionWriter(volume, name, FORMAT);
  writer.begin('urls');
  writer.write(encodeLines(urls));
  writer.begin('block');
  writer.write(encodeBlock(block));
  writer.finish();
}

/** Throws ENOENT, `DamagedFileError` or `NewerFormatError`. */
export function readAnchors(volume: Volume, name: string): AnchorsFile {
  const reader = SectionReader.open(volume, name, FORMAT);
  try {
    const urls = reader.readAll('urls').toString().split('\n').slice(0, -1);
    return { urls, block: decodeBlock(reader.readAll('block')) };
  } finally {
    reader.close();
  }
}
