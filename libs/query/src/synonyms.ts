import { splitWords } from '@cooper/words';

/** Words and phrases that stand for one another, each as its folded words. */
export class Synonyms {
  /** How many words the longest entry has. */
  readonly longest: number = 0;
  readonly #others = new Map<string, string[][]>();

  constructor(groups: string[][]) {
    for (const group of groups) {
      const entries = group
        .map((entry) => splitWords(entry).map(({ word }) => word))
        .filter((entry) => entry.length > 0);
      for (const entry of entries) {
        const key = entry.join(' ');
        const others = entries.filter((other) => other.join(' ') !== key);
        this.#others.set(key, [...this.of(entry), ...others]);
        this.longest = Math.max(this.longest, entry.length);
      }
    }
  }

  of(words: string[]): string[][] {
    return this.#others.get(words.join(' ')) ?? [];
  }
}
