import type { Ad } from '@cooper/protos';
import { startsAt, wordsOf } from './phrases.ts';

/** Finds the ids of ads by their keywords, at a cost that follows the text and not the ads. */
export class KeywordIndex {
  readonly #byFirstWord = new Map<string, { adId: number; phrase: string[] }[]>();

  constructor(ads: Pick<Ad, 'id' | 'keywords'>[]) {
    for (const { id, keywords } of ads) {
      for (const phrase of keywords.map(wordsOf)) {
        const entries = this.#byFirstWord.get(phrase[0]) ?? [];
        entries.push({ adId: id, phrase });
        this.#byFirstWord.set(phrase[0], entries);
      }
    }
  }

  get isEmpty(): boolean {
    return this.#byFirstWord.size === 0;
  }

  /** A query may have a keyword's words in any order. */
  matchQuery(words: string[]): number[] {
    const present = new Set(words);
    return this.#match([...present], (phrase) => phrase.every((word) => present.has(word)));
  }

  /** A long page has most words somewhere, so there they must stand side by side. */
  matchPage(words: string[]): number[] {
    return this.#match(words, (phrase, at) => startsAt(words, phrase, at));
  }

  #match(words: string[], holds: (phrase: string[], at: number) => boolean): number[] {
    const adIds = new Set<number>();
    words.forEach((word, at) => {
      for (const { adId, phrase } of this.#byFirstWord.get(word) ?? []) {
        if (holds(phrase, at)) adIds.add(adId);
      }
    });
    return [...adIds];
  }
}
