// A segment's lexicon is its barrels' word lists, joined by one file:
//
//   section directory    JSON: `ranges`, the barrel that holds each word range
//   section vocabulary   a word list of the words as they are spelt, for completions and spelling

import { type Format, SectionReader, type Volume } from '@cooper/storage';
import { Barrel } from '../inverted/barrel.ts';
import { closingOnError, readJson, writeJson, writeSections } from '../sections.ts';
import { gatherVocabulary } from './vocabulary.ts';
import { WordList } from './word-list.ts';
import { rangeOf, WORD_RANGES } from './word-ranges.ts';

export const LEXICON_FORMAT: Format = { magic: 'lexicon', version: 1 };

interface Directory {
  ranges: number[];
}

/** Joins the word lists of a segment's barrels, which come in the order of their ranges. */
export function dumpLexicon(volume: Volume, barrels: string[], output: string): void {
  const ranges = Array.from({ length: WORD_RANGES }, () => 0);
  const lists = barrels.map((name, number) => {
    const barrel = Barrel.open(volume, name);
    const { words } = barrel;
    barrel.close();
    for (let more = words.seek(''); more; more = words.next())
      if (words.shared < 2) ranges[rangeOf(words.key)] = number;
    return words;
  });
  const vocabulary = gatherVocabulary(lists);

  writeSections(volume, output, LEXICON_FORMAT, (file) => {
    writeJson(file, 'directory', { ranges } satisfies Directory);
    vocabulary.write(file, 'vocabulary');
  });
}

export class Lexicon {
  readonly barrels: Barrel[] = [];
  readonly #file: SectionReader;
  readonly #ranges: number[];
  #vocabulary: WordList | undefined;

  /** Opens the barrels too. Throws as `SectionReader.open` does. */
  constructor(volume: Volume, name: string, barrels: string[]) {
    this.#file = SectionReader.open(volume, name, LEXICON_FORMAT);
    this.#ranges = closingOnError(this, () => {
      for (const barrel of barrels) this.barrels.push(Barrel.open(volume, barrel));
      return readJson<Directory>(this.#file, 'directory').ranges;
    });
  }

  get vocabulary(): WordList {
    return (this.#vocabulary ??= new WordList(this.#file, 'vocabulary', 'counts'));
  }

  barrelOf(key: string): Barrel {
    return this.barrels[this.#ranges[rangeOf(key)]];
  }

  close(): void {
    this.#file.close();
    for (const barrel of this.barrels) barrel.close();
  }
}
