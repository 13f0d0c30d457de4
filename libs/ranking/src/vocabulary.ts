import { fromKey, type Lexicon, toKey, type WordList } from '@cooper/barrels';
import { NearWords } from './near-words.ts';

export interface KnownWord {
  word: string;
  /** Roughly how many pages have it, whole or as a part of an identifier. */
  frequency: number;
}

const commonestFirst = (a: KnownWord, b: KnownWord): number =>
  b.frequency - a.frequency || (a.word < b.word ? -1 : 1);

/** Made for a segment at the first misspelling, and shared by the generations that have it. */
const nearWords = new WeakMap<Lexicon, NearWords>();

function nearWordsOf(lexicon: Lexicon): NearWords {
  if (!nearWords.has(lexicon)) nearWords.set(lexicon, new NearWords(lexicon.vocabulary));
  return nearWords.get(lexicon)!;
}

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
      // The lists that are at the same word as the first move on, and it moves last.
      let first = lists[0];
      for (let i = 1; i < lists.length; i++) if (lists[i].compareTo(first) < 0) first = lists[i];
      let frequency = first.pages;
      for (let i = lists.length - 1; i >= 0; i--) {
        const list = lists[i];
        if (list === first || list.compareTo(first) !== 0) continue;
        frequency += list.pages;
        if (!advance(list, start)) lists.splice(i, 1);
      }
      if (frequency > least && best.push({ word: fromKey(first.key), frequency }) >= 2 * limit) {
        best = best.sort(commonestFirst).slice(0, limit);
        least = best[limit - 1].frequency;
      }
      if (!advance(first, start)) lists.splice(lists.indexOf(first), 1);
    }
    return best.sort(commonestFirst).slice(0, limit);
  }

  /** The words within some insertions, deletions, substitutions or swaps of a word, itself included. */
  near(word: string, maxEdits: number): (KnownWord & { edits: number })[] {
    const found = new Map<string, KnownWord & { edits: number }>();
    for (const lexicon of this.#lexicons) {
      nearWordsOf(lexicon).find(word, maxEdits, (edits) => {
        const { key, pages } = lexicon.vocabulary;
        const near = fromKey(key);
        const frequency = (found.get(near)?.frequency ?? 0) + pages;
        found.set(near, { word: near, edits, frequency });
      });
    }
    return [...found.values()].sort((a, b) => a.edits - b.edits || commonestFirst(a, b));
  }
}

function advance(list: WordList, prefix: string): boolean {
  return list.next() && (list.shared >= prefix.length || list.startsWith(prefix));
}
