import { fromKey, type Lexicon, toKey, type WordList } from '@cooper/barrels';
import { findNear } from './near-words.ts';

export interface KnownWord {
  word: string;
  /** Roughly how many pages have it, whole or as a part of an identifier. */
  frequency: number;
}

const commonestFirst = (a: KnownWord, b: KnownWord): number =>
  b.frequency - a.frequency || (a.word < b.word ? -1 : 1);

/** The words of all segments and all shards as they are spelt, folded. Deleted pages' words stay until a merge. */
export class Vocabulary {
  readonly #lexicons: Lexicon[];

  constructor(lexicons: Lexicon[]) {
    this.#lexicons = lexicons;
  }

  frequency(word: string): number {
    const key = toKey(word);
    let pages = 0;
    for (const { vocabulary } of this.#lexicons) {
      if (vocabulary.seek(key) && vocabulary.endsWith(0, key)) pages += vocabulary.pages;
    }
    return pages;
  }

  /** The commonest words that start with the prefix, itself included. */
  complete(prefix: string, limit: number): KnownWord[] {
    const start = toKey(prefix);
    const lists = this.#lexicons
      .map(({ vocabulary }) => vocabulary)
      .filter((list) => list.seek(start) && list.startsWith(start));
    let best: KnownWord[] = [];
    let least = 0;
    while (lists.length > 0) {
      const first = lists.reduce((a, b) => (b.compareTo(a) < 0 ? b : a));
      const same = lists.length === 1 ? lists : lists.filter((list) => list.compareTo(first) === 0);
      const frequency = same.reduce((sum, { pages }) => sum + pages, 0);
      if (frequency > least && best.push({ word: fromKey(first.key), frequency }) >= 2 * limit) {
        best = best.sort(commonestFirst).slice(0, limit);
        least = best[limit - 1].frequency;
      }
      for (const list of same) if (!advance(list, start)) lists.splice(lists.indexOf(list), 1);
    }
    return best.sort(commonestFirst).slice(0, limit);
  }

  /** The words within some insertions, deletions, substitutions or swaps of a word, itself included. */
  near(word: string, maxEdits: number): (KnownWord & { edits: number })[] {
    const found = new Map<string, KnownWord & { edits: number }>();
    for (const { vocabulary } of this.#lexicons) {
      findNear(vocabulary, word, maxEdits, (edits) => {
        const near = fromKey(vocabulary.key);
        found.set(near, {
          word: near,
          edits,
          frequency: (found.get(near)?.frequency ?? 0) + vocabulary.pages,
        });
      });
    }
    return [...found.values()].sort((a, b) => a.edits - b.edits || commonestFirst(a, b));
  }
}

function advance(list: WordList, prefix: string): boolean {
  return list.next() && (list.shared >= prefix.length || list.startsWith(prefix));
}
