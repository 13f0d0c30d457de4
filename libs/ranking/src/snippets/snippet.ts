import { type PieceList, StoredText } from '@cooper/barrels';
import type { Range, Section } from '@cooper/protos';
import { ByteWriter } from '@cooper/storage';
import type { CompiledQuery } from '../matching/compiled-query.ts';
import { findPassage, nextHit } from './passage.ts';

/** A snippet ends at the first word past this many UTF-16 code units. */
const SNIPPET_LENGTH = 200;
const HEADING_LENGTH = 100;
/** Words decoded for a snippet: enough to fill it unless they are single characters. */
const SNIPPET_WORDS = 64;
const HEADING_WORDS = 24;
/** How far a snippet goes back to start at a line or sentence, and how far it goes failing that. */
const LEAD_WORDS = 10;
const LEAD_LENGTH = 70;
const SHORT_LEAD_WORDS = 3;

const SPACE = 0x20;
const text = new StoredText();
const output = new ByteWriter(1024);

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
  const { pieces } = view.core;
  text.open(view.documents, page);
  const passage = findPassage(query, segment, page);
  const centre = passage?.centre ?? view.documents.column('repeatedHead')[page];
  const { heading, fragment } = text.sectionAt(centre, pieces);
  // A passage does not reach back past the heading that it is shown under.
  const position = Math.max(passage?.first ?? centre, heading);
  text.decode(position - LEAD_WORDS - 1, position + SNIPPET_WORDS);
  const highlights: Range[] = [];
  const snippet = spell(
    pieces,
    leadIn(pieces, position, passage !== undefined),
    SNIPPET_LENGTH,
    highlights,
  );
  return { snippet, highlights, section: describeSection(pieces, heading, fragment, url) };
}

interface Start {
  /** A place in `text.codes`. */
  index: number;
  /** Of the first word from there on. */
  position: number;
}

/** Goes back from a word to the start of its line or sentence. Without `words`, only over punctuation. */
function leadIn(pieces: PieceList, position: number, words: boolean): Start {
  const { codes, count } = text;
  let index = 0;
  for (let next = text.firstPosition; index < count; index++) {
    if (pieces.isWord[codes[index] >> 1] && next++ === position) break;
  }
  const short = { index, position };
  let length = 0;
  for (let back = 0; back <= (words ? LEAD_WORDS : 0) && length <= LEAD_LENGTH; index--) {
    if (index === 0) return text.firstPosition === 0 ? { index, position: position - back } : short;
    const code = codes[index - 1];
    if (pieces.endsSentence(code >> 1, (code & 1) === 1))
      return { index, position: position - back };
    if (back <= SHORT_LEAD_WORDS && code & 1) {
      short.index = index;
      short.position = position - back;
    }
    back += pieces.isWord[code >> 1];
    length += pieces.size(code >> 1);
  }
  return short;
}

/** Spells the decoded text up to a length. Without `highlights`, it ends with the line too. */
function spell(pieces: PieceList, start: Start, maxLength: number, highlights?: Range[]): string {
  const { codes, count } = text;
  let { position } = start;
  let hit = highlights ? nextHit(position) : -1;
  let length = 0;
  let spaced = false;
  output.clear();
  for (let i = start.index; i < count; i++) {
    const piece = codes[i] >> 1;
    if (pieces.isLineBreak(piece)) {
      if (!highlights) break;
      spaced = length > 0;
      continue;
    }
    if (length >= maxLength && (spaced || pieces.isWord[piece])) break;
    if (spaced) {
      output.byte(SPACE);
      length++;
    }
    const from = length;
    length += pieces.copy(piece, output);
    spaced = (codes[i] & 1) === 1;
    if (!pieces.isWord[piece] || position++ !== hit || !highlights) continue;
    const last = highlights.at(-1);
    if (last?.end === from) last.end = length;
    else highlights.push({ start: from, end: length });
    hit = nextHit(position);
  }
  return output.buffer.toString('utf8', 0, output.length);
}

function describeSection(
  pieces: PieceList,
  heading: number,
  fragment: number,
  url: string,
): Section | null {
  if (heading < 0 && fragment < 0) return null;
  const link = fragment < 0 ? url : `${url}#${encodeFragment(pieces.text(fragment))}`;
  if (heading < 0) return { heading: '', url: link };
  text.decode(heading - 1, heading + HEADING_WORDS);
  return { heading: spell(pieces, leadIn(pieces, heading, false), HEADING_LENGTH), url: link };
}

/** Leaves escapes that an id already has, since browsers try a fragment as it stands first. */
function encodeFragment(fragment: string): string {
  return fragment.replace(/[^!#-;=?-_a-~]+/g, encodeURIComponent);
}
