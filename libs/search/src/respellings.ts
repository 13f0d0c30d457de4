import type { TypedWord } from '@cooper/query';
import type { Vocabulary } from '@cooper/ranking';
import { partsOf } from '@cooper/words';
import type { SearchScope } from './search-scope.ts';
import { type Candidate, candidatesFor, isSpellable } from './spelling-candidates.ts';

/** With more unknown words than this, the query is in another language or about something else. */
const MAX_UNKNOWN_WORDS = 4;
/** In a longer query, the lack of results is no sign that a known word is a slip. */
const MAX_DOUBTED_WORDS = 5;
/** A word in fewer pages than this may be those pages' own slip. */
const RARE_BELOW = 3;
/** A slip seldom lands on an identifier or a long word that pages use. */
const DOUBTABLE = /^\p{L}{2,10}$/u;
/** How many respellings are tried against the index. */
const BEAM = 8;

export interface Respelling {
  /** By the position of the word among the query's. */
  changes: Map<number, string>;
  /** A log-likelihood, from the vocabulary alone. */
  prior: number;
}

const AS_TYPED: Respelling = { changes: new Map(), prior: 0 };

function best(respellings: Respelling[]): Respelling[] {
  return respellings.sort((a, b) => b.prior - a.prior).slice(0, BEAM);
}

function extend(base: Respelling, position: number, { text, likelihood }: Candidate): Respelling {
  return { changes: new Map(base.changes).set(position, text), prior: base.prior + likelihood };
}

interface Suspect {
  word: string;
  position: number;
  frequency: number;
  /** As typed, with its capitals. */
  typed: string;
}

function replaceAll(unknown: Suspect[], farther: boolean, vocabulary: Vocabulary): Respelling[] {
  let beam = [AS_TYPED];
  for (const { word, position, typed } of unknown) {
    // An identifier is tried by its parts anyway, so a space in it would say nothing new.
    const candidates = candidatesFor(word, { frequency: 0, farther }, vocabulary).filter(
      ({ text }) => !text.includes(' ') || partsOf(typed).length === 0,
    );
    // It may still be found by its stem.
    if (candidates.length === 0) continue;
    beam = best(beam.flatMap((base) => candidates.map((each) => extend(base, position, each))));
  }
  return beam.filter(({ changes }) => changes.size > 0);
}

function replaceOne(known: Suspect[], vocabulary: Vocabulary): Respelling[] {
  return best(
    known.flatMap(({ word, position, frequency }) =>
      candidatesFor(word, { frequency, farther: false }, vocabulary).map((each) =>
        extend(AS_TYPED, position, each),
      ),
    ),
  );
}

/**
 * What may have been meant. It is `confident` where it replaces the words that no page has. Where
 * pages have them all and few match, it replaces any one word with a commoner one. Looking for
 * neighbours costs more than a search, so a query with nothing suspect in it does none of that.
 */
export function respell(
  text: string,
  words: TypedWord[],
  found: number,
  { vocabulary, options }: SearchScope,
): { respellings: Respelling[]; confident: boolean } {
  const suspects: Suspect[] = [];
  for (const [position, { word, start, end }] of words.entries()) {
    if (!isSpellable(word) || options.synonyms?.of([word]).length) continue;
    const unfinished = options.prefix && end === text.length;
    if (unfinished && (found > 0 || vocabulary.complete(word, 1).length > 0)) continue;
    suspects.push({
      word,
      position,
      frequency: vocabulary.frequency(word),
      typed: text.slice(start, end),
    });
  }

  const unknown = suspects.filter(({ frequency }) => frequency === 0);
  if (unknown.length > 0) {
    const hopeless = unknown.length > MAX_UNKNOWN_WORDS;
    return {
      respellings: hopeless ? [] : replaceAll(unknown, found === 0, vocabulary),
      confident: true,
    };
  }
  const doubted = suspects.filter(
    ({ word, frequency }) =>
      (found === 0 || Math.max(found, frequency) < RARE_BELOW) && DOUBTABLE.test(word),
  );
  return {
    respellings: words.length > MAX_DOUBTED_WORDS ? [] : replaceOne(doubted, vocabulary),
    confident: false,
  };
}
