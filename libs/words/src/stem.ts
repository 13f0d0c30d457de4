import { createRequire } from 'node:module';
import { stem as stemEnglish } from 'porter2';
import type Snowball from 'snowball-stemmers';

/** Indexes store a stemmer's place in this list, so entries are only ever added at the end. */
const algorithms = Object.entries({
  en: 'english',
  ar: 'arabic',
  ca: 'catalan',
  cs: 'czech',
  da: 'danish',
  de: 'german',
  es: 'spanish',
  eu: 'basque',
  fi: 'finnish',
  fr: 'french',
  ga: 'irish',
  hu: 'hungarian',
  hy: 'armenian',
  it: 'italian',
  nl: 'dutch',
  'no nb nn': 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sl: 'slovene',
  sv: 'swedish',
  ta: 'tamil',
  tr: 'turkish',
});

export const NO_STEMMER = 0;

const stemmable = /^[\p{L}\p{M}]{2,24}$/u;
/** By number. English has the same algorithm from a library that is many times faster. */
const stemmers: { stem: (word: string) => string }[] = [
  { stem: (word) => word },
  { stem: stemEnglish },
];

/** The number of the stemmer for a language tag in lower case. */
export function stemmerFor(language: string): number {
  const [primary] = language.split(/[-_]/);
  return algorithms.findIndex(([tags]) => tags.split(' ').includes(primary)) + 1;
}

/** Identifiers, numbers and single characters have no other forms in any language. */
export function isStemmable(word: string): boolean {
  return stemmable.test(word);
}

/** Loaded on demand: it is large, and every thread and command would parse it. */
const snowball = (): typeof Snowball =>
  createRequire(import.meta.url)('snowball-stemmers') as typeof Snowball;

/** The stem of a folded word. */
export function stem(word: string, stemmer: number): string {
  stemmers[stemmer] ??= snowball().newStemmer(algorithms[stemmer - 1][1]);
  return stemmers[stemmer].stem(word) || word;
}
