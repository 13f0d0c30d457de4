import { splitWords } from '@cooper/words';

export function wordsOf(text: string): string[] {
  return splitWords(text).map(({ word }) => word);
}

export function startsAt(words: string[], phrase: string[], at: number): boolean {
  return phrase.every((word, offset) => words[at + offset] === word);
}

export function containsPhrase(words: string[], phrase: string[]): boolean {
  return phrase.length > 0 && words.some((_, at) => startsAt(words, phrase, at));
}
