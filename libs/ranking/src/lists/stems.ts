import { formKey, stemKey, lowestBit } from '@cooper/barrels';
import { isStemmable, NO_STEMMER } from '@cooper/words';

/** Where a word's forms are filed under some of the index's languages. */
export interface Stem {
  /** What their keys start with. */
  start: string;
  /** What follows the tag in the key of the word itself. */
  form: string;
  /** A mask of the stemmers that give this stem. */
  stemmers: number;
  /** No language stems the word, so pages in all of them file it here. */
  anyLanguage: boolean;
}

const MAX_REMEMBERED = 20_000;

/** Stems query words in every language of the index, since a page is stemmed in its own. */
export class Stems {
  readonly stemmers: number;
  readonly #known = new Map<string, Stem[]>();

  constructor(stemmers: number) {
    this.stemmers = stemmers;
  }

  of(word: string): Stem[] {
    let stems = this.#known.get(word);
    if (stems) return stems;
    stems = [];
    const anyLanguage = !isStemmable(word);
    for (let rest = anyLanguage ? 1 << NO_STEMMER : this.stemmers; rest !== 0; rest &= rest - 1) {
      const stemmer = lowestBit(rest);
      const start = stemKey(word, stemmer);
      const same = stems.find((stem) => stem.start === start);
      if (same) same.stemmers |= 1 << stemmer;
      else stems.push({ start, form: formKey(start, word), stemmers: 1 << stemmer, anyLanguage });
    }
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear();
    this.#known.set(word, stems);
    return stems;
  }
}
