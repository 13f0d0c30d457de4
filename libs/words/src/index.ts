export { isUnspaced } from './characters.ts';
export { fold } from './fold.ts';
export { partsOf } from './parts.ts';
export { Scanner } from './scanner.ts';
export { splitWords, type Word } from './split-words.ts';
export { isStemmable, NO_STEMMER, stem, stemmerFor } from './stem.ts';
