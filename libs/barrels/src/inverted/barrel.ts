// An inverted barrel file holds a run of word ranges. Numbers are varints unless packed.
//
//   section words      the word list of terms. The first term of each stem says where its bytes are.
//   section postings   for each stem: short list, full list, short hits, full hits
//
// All the terms of a stem share its lists, so that a word in all its forms and languages costs one read
// and one search. A list has an entry for each group of hits (see hit-list.ts), in order of page.
//
//   list    the number of kinds (zero for no list), the kinds, a skip entry for each block, the blocks
//   kind    the term's place among those of the stem, the group's shortest span less one (3 bits) and
//           its type (4 bits). The commonest come first.
//   skip    the distance to the block's first page; its number of groups, doubled, plus 1 where another
//           block follows; the widths of its columns (see skip-table.ts); the size of its hits
//   block   packed columns for 32 groups, and any more of the last page: the gaps between their pages,
//           their kinds' places, their counts less one, and the widths of their hits less one

import { type Format, SectionReader, type Volume } from '@cooper/storage';
import { WordList } from '../lexicon/word-list.ts';
import { closingOnError } from '../sections.ts';

export const BARREL_FORMAT: Format = { magic: 'barrel', version: 1 };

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
