import { fold } from './fold.ts';
import { Scanner } from './scanner.ts';

export interface Word {
  /** Folded. */
  word: string;
  /** Where it stands in the text, in UTF-16 code units. */
  start: number;
  end: number;
}

const scanner = new Scanner();

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  scanner.reset(text);
  while (scanner.next()) {
    const { start, end } = scanner;
    if (scanner.isWord) words.push({ word: fold(text.slice(start, end)), start, end });
  }
  return words;
}
