// An inverted barrel file holds a run of word ranges. Numbers are varints unless packed.
//
//   section words      the word list, which says where each word's bytes are
//   section postings   for each word: header, short list, full list, short hits, full hits
//
//   header   the number of pages in the short list and in the full list; where it has both, the size
//            of the short list and of its hits
//   list     a skip entry for each block of 128 pages, then the blocks
//   skip     the distance to the block's last page, a mask of its hit types, the highest count of each
//            type, the size of its hits; with more than one page, also the length of its shortest page
//            and the width of its gaps. These bound the block's scores under any weights.
//   block    packed columns: the gaps between pages less one, the counts of each type, and where the
//            hits of each page but the first start. A block of one page needs none of them.
//
// A word's short and full lists are neighbours, so that one read fetches both.

import { type Format, SectionReader, type Volume } from '@cooper/storage';
import { WordList } from '../lexicon/word-list.ts';
import { closingOnError } from '../sections.ts';

export const BARREL_FORMAT: Format = { magic: 'barrel', version: 1 };
export const BLOCK_PAGES = 128;

export class Barrel {
  readonly file: SectionReader;
  readonly words: WordList;

  /** Throws as `SectionReader.open` does. */
  static open(volume: Volume, name: string): Barrel {
    const file = SectionReader.open(volume, name, BARREL_FORMAT);
    return closingOnError(file, () => new Barrel(file));
  }

  private constructor(file: SectionReader) {
    this.file = file;
    this.words = new WordList(file, 'words', 'postings');
  }

  close(): void {
    this.file.close();
  }
}
