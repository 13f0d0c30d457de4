import { type Dictionary, Kind, StoredText } from '@cooper/barrels';
import type { Range, Section } from '@cooper/protos';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { PageWords } from './page-words.ts';
import { Passage } from './passage.ts';
import { mostWords, spell, type Start } from './spelling.ts';

const { ENDS_LINE, ENDS_SENTENCE, SPACED, WORD_SHIFT } = Kind;

/** A snippet ends at the first word past this many UTF-16 code units. */
const SNIPPET_LENGTH = 200;
const HEADING_LENGTH = 100;
/** How far a snippet goes back to start at a line or sentence, and how far it goes failing that. */
const LEAD_WORDS = 10;
const LEAD_LENGTH = 70;
const SHORT_LEAD_WORDS = 3;

const text = new StoredText();
const pageWords = new PageWords();
const passage = new Passage();

export interface Snippet {
  snippet: string;
  highlights: Range[];
  section: Section | null;
}

/** The best passage of a page, exactly as it reads there, with line breaks as spaces. */
export function makeSnippet(
  query: CompiledQuery,
  segment: number,
  page: number,
  url: string,
): Snippet {
  const view = query.corpus.segments[segment];
  const { dictionary } = view.core;
  text.open(view.documents, dictionary, page);
  pageWords.read(query, segment, page);
  const length = view.core.lengths[page];
  const from = view.documents.column('repeatedHead')[page];
  const to = length - view.documents.column('repeatedTail')[page];
  // A page that is mostly lines that its site repeats has little else to show for its match.
  const found =
    passage.find(pageWords, from, to) ||
    (to - from < length / 4 && passage.find(pageWords, 0, length));
  text.findSection(found ? passage.centre : from);
  // A passage does not reach back past the heading that it is shown under.
  const position = Math.max(found ? passage.first : from, text.heading);
  decodeAround(position, LEAD_WORDS, mostWords(SNIPPET_LENGTH));
  const start = leadIn(dictionary, position, found ? LEAD_WORDS : 0, ENDS_SENTENCE);
  const highlights: Range[] = [];
  const snippet = spell(text, dictionary, start, SNIPPET_LENGTH, pageWords, highlights);
  return { snippet, highlights, section: describeSection(dictionary, url) };
}

/** Decodes so many words before a position and its own, and makes ready for so many from it on. */
function decodeAround(position: number, before: number, after: number): void {
  text.seek(position - before - 1, position + after);
  text.decode(before + 2);
}

/** Goes back from a word to just after a token of the kind `stop`, over at most `lead` words. */
function leadIn(dictionary: Dictionary, position: number, lead: number, stop: number): Start {
  const { tokens, count } = text;
  const { kinds } = dictionary;
  let index = 0;
  for (let next = text.firstPosition; index < count; index++)
    if ((next += kinds[tokens[index]] >> WORD_SHIFT) > position) break;
  const short = { index, position };
  for (let back = 0, length = 0; back <= lead && length <= LEAD_LENGTH; index--) {
    if (index === 0) return text.firstPosition === 0 ? { index, position: position - back } : short;
    const kind = kinds[tokens[index - 1]];
    if (kind & stop) return { index, position: position - back };
    if (back <= SHORT_LEAD_WORDS && kind & SPACED) {
      short.index = index;
      short.position = position - back;
    }
    back += kind >> WORD_SHIFT;
    length += dictionary.size(tokens[index - 1]);
  }
  return short;
}

function describeSection(dictionary: Dictionary, url: string): Section | null {
  const { heading, fragment } = text;
  if (heading < 0 && fragment < 0) return null;
  const link = fragment < 0 ? url : `${url}#${encodeFragment(dictionary.text(fragment))}`;
  if (heading < 0) return { heading: '', url: link };
  if (heading <= text.firstPosition) decodeAround(heading, 0, mostWords(HEADING_LENGTH));
  const start = leadIn(dictionary, heading, 0, ENDS_LINE);
  return { heading: spell(text, dictionary, start, HEADING_LENGTH), url: link };
}

/** Leaves escapes that an id already has, since browsers try a fragment as it stands first. */
function encodeFragment(fragment: string): string {
  return fragment.replace(/[^!#-;=?-_a-~]+/g, encodeURIComponent);
}
