import { grow } from '@cooper/storage';
import { fold, partsOf, Scanner } from '@cooper/words';
import { HitCollector } from '../hits/hit-collector.ts';
import { HitType, makeHit, type Region, SPAN_GAP } from '../hits/hit.ts';
import { HIDDEN, PART } from '../lexicon/term.ts';
import { hashText } from './fingerprint.ts';
import { TermTable } from './term-table.ts';
import { PieceTable } from '../piece-table.ts';

// The fields of a piece's row.
const TERM = 0;
const HASH = 1;
/** Where the terms of its parts start. */
const PARTS = 2;
/** `CAPITAL`, `NAMES`, and above them how many parts it has. */
const TRAITS = 3;
const ROW = 4;

const CAPITAL = 1;
/** The word counts towards a span's length, which a section number does not. */
const NAMES = 2;

const capitalised = /^\p{Lu}/u;
const numeric = /^[\d.]+$/;

/** Turns text into hits. Each distinct piece is folded, split and stemmed once. */
export class Analyser {
  readonly pieces = new PieceTable();
  readonly hits = new HitCollector();
  readonly terms = new TermTable();
  /** Of the page being read. */
  stemmer = 0;
  readonly #scanner = new Scanner();
  #rows = new Int32Array(1024 * ROW);
  #partTerms = new Int32Array(1024);
  #partCount = 0;
  #spanStart = 0;
  #spanWords = 0;

  /** The number of a piece of text that is never a word. */
  separator(text: Uint16Array, start: number, end: number): number {
    return this.pieces.intern(text, start, end, 0);
  }

  /** The same for a whole text. */
  label(text: string): number {
    this.#scanner.reset(text);
    return this.separator(this.#scanner.codes, 0, text.length);
  }

  /** The number of a word. `variant` is zero or `HIDDEN`. */
  word(text: Uint16Array, start: number, end: number, variant: number): number {
    const known = this.pieces.count;
    const piece = this.pieces.intern(text, start, end, (this.stemmer << 2) | variant | 1);
    if (piece === known) this.#analyse(piece, variant);
    return piece;
  }

  /** The same for a word in any case, on any machine. */
  hashOf(word: number): number {
    return this.#rows[word * ROW + HASH];
  }

  /** Adds a hit for a word and one for each of its parts. */
  addHits(word: number, position: number, type: number): void {
    const rows = this.#rows;
    const row = word * ROW;
    const traits = rows[row + TRAITS];
    const hit = makeHit(position, type, 1, traits & CAPITAL);
    this.hits.add(rows[row + TERM], hit);
    for (let i = 0; i < traits >> 2; i++)
      this.hits.add(this.#partTerms[rows[row + PARTS] + i], hit);
    this.#spanWords += (traits & NAMES) >> 1;
  }

  /** Ends a span, and tells its hits how long it was. Zero leaves them as they are. */
  closeSpan(words = this.#spanWords): void {
    if (words > 1) this.hits.closeSpan(this.#spanStart, words);
    this.#spanStart = this.hits.hitCount;
    this.#spanWords = 0;
  }

  /** Adds the hits of a text, as far as the region has room. Returns the next position. */
  addText(text: string, type: number, region: Region, start: number, variant = 0): number {
    const scanner = this.#scanner;
    let position = start;
    scanner.reset(text);
    while (position < region[1] && scanner.next()) {
      if (!scanner.isWord) continue;
      this.addHits(this.word(scanner.codes, scanner.start, scanner.end, variant), position++, type);
    }
    return position;
  }

  /** Adds a text as a span of its own. Returns where the next may start. */
  addSpan(text: string, type: number, region: Region, start: number = region[0]): number {
    const end = this.addText(text, type, region, start, type === HitType.id ? HIDDEN : 0);
    this.closeSpan();
    return end + SPAN_GAP;
  }

  beginPage(stemmer: number): void {
    this.stemmer = stemmer;
    this.hits.clear();
    this.closeSpan(0);
  }

  #analyse(piece: number, variant: number): void {
    const raw = this.pieces.textOf(piece);
    const word = fold(raw);
    const rows = (this.#rows = grow(this.#rows, (piece + 1) * ROW));
    const row = piece * ROW;
    const parts = partsOf(raw);
    rows[row + TERM] = this.terms.intern(word, this.stemmer, variant);
    rows[row + HASH] = hashText(word);
    rows[row + PARTS] = this.#partCount;
    rows[row + TRAITS] =
      (word !== raw && capitalised.test(raw) ? CAPITAL : 0) |
      (numeric.test(word) ? 0 : NAMES) |
      (parts.length << 2);
    this.#partTerms = grow(this.#partTerms, this.#partCount + parts.length);
    for (const part of parts) {
      this.#partTerms[this.#partCount++] = this.terms.intern(part, this.stemmer, variant | PART);
    }
  }
}
