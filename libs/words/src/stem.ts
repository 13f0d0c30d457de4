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

type Stemmer = (word: string) => string;

/** By number. All are Snowball's algorithms, each from the fastest library that has it. */
const stemmers: Stemmer[] = [(word) => word, stemEnglish];
const NOT_IN_ORAMA = new Set(['basque', 'catalan', 'czech', 'slovene']);

/** The number of the stemmer for a language tag in lower case. */
export function stemmerFor(language: string): number {
  const [primary] = language.split(/[-_]/);
  return algorithms.findIndex(([tags]) => tags.split(' ').includes(primary)) + 1;
}

/** Identifiers, numbers and single characters have no other forms in any language. */
export function isStemmable(word: string): boolean {
  return stemmable.test(word);
}

/** On demand: together they are large, and every thread and command would parse them. */
function load(algorithm: string): Stemmer {
  const require = createRequire(import.meta.url);
  if (!NOT_IN_ORAMA.has(algorithm))
    return (require(`@orama/stemmers/${algorithm}`) as { stemmer: Stemmer }).stemmer;
  const stemmer = (require('snowball-stemmers') as typeof Snowball).newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}

/** The stem of a folded word. */
export function stem(word: string, stemmer: number): string {
  return (stemmers[stemmer] ??= load(algorithms[stemmer - 1][1]))(word) || word;
}
