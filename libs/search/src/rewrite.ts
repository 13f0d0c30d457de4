import type { TypedWord } from '@cooper/query';

export interface Replacement {
  typed: TypedWord;
  /** Folded. */
  text: string;
}

/** Capitalises a folded replacement as the word that it replaces was. */
function inTypedCase(typed: string, replacement: string): string {
  const lower = typed.toLowerCase();
  // AND, OR and NOT in capitals would be operators.
  if (/^(and|or|not)$/.test(replacement)) return replacement;
  if (typed !== lower && typed === typed.toUpperCase() && typed.length > 1)
    return replacement.toUpperCase();
  const capital = typed[0] !== lower[0];
  return capital ? replacement[0].toUpperCase() + replacement.slice(1) : replacement;
}

/** The query's text with some words replaced, and all else as it was typed. */
export function rewrite(text: string, replacements: Replacement[]): string {
  let rewritten = '';
  let at = 0;
  for (const { typed, text: word } of replacements.toSorted(
    (a, b) => a.typed.start - b.typed.start,
  )) {
    rewritten +=
      text.slice(at, typed.start) + inTypedCase(text.slice(typed.start, typed.end), word);
    at = typed.end;
  }
  return rewritten + text.slice(at);
}
