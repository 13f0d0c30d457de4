import { HIDDEN, isOwnStem, parseTerm } from './term.ts';
import { type WordList, WordListWriter } from './word-list.ts';

/**
 * The visible words of a segment's terms as they are spelt, each with the sum of its terms' pages.
 * Most are their own stems, and so come in order. Only the others are held as strings and sorted,
 * since a thread's heap has no room for all the numbers and identifiers of a large segment.
 */
export function gatherVocabulary(lists: WordList[]): WordListWriter {
  const forms = new Map<string, number>();
  forEachWord(lists, false, (word, pages) => forms.set(word, (forms.get(word) ?? 0) + pages));
  const sorted = [...forms.keys()].sort();

  const vocabulary = new WordListWriter('counts');
  let last = '';
  let sum = 0;
  const add = (word: string, pages: number): void => {
    if (word !== last && sum > 0) vocabulary.add(last, sum);
    sum = word === last ? sum + pages : pages;
    last = word;
  };
  let next = 0;
  forEachWord(lists, true, (word, pages) => {
    for (; next < sorted.length && sorted[next] < word; next++)
      add(sorted[next], forms.get(sorted[next])!);
    add(word, pages);
  });
  for (const form of sorted.slice(next)) add(form, forms.get(form)!);
  if (sum > 0) vocabulary.add(last, sum);
  return vocabulary;
}

/** Visits the visible terms that are spelt as their stems, or else the others. */
function forEachWord(
  lists: WordList[],
  stems: boolean,
  visit: (word: string, pages: number) => void,
): void {
  for (const words of lists) {
    for (let more = words.seek(''); more; more = words.next()) {
      if (isOwnStem(words.keyBytes, words.keyLength) !== stems) continue;
      const { word, variant } = parseTerm(words.key);
      if (!(variant & HIDDEN)) visit(word, words.pages);
    }
  }
}
