import { grow } from '@cooper/storage';
import { fold, partsOf, Scanner } from '@cooper/words';
import { HitCollector } from '../hits/hit-collector.ts';
import { HitType, makeHit, type Region, SPAN_GAP } from '../hits/hit.ts';
import { HIDDEN, PART } from '../lexicon/term.ts';
import { hashText } from './fingerprint.ts';
import { TermTable } from './term-table.ts';
import { PieceTable } from '../piece-table.ts';

// The fields of a piece's row.
const TERMS_START = 0;
const TERMS_END = 1;
const CAPITAL = 2;
/** 1 for a word that counts towards a span's length, which a section number does not. */
const NAMES = 3;
const HASH = 4;
const ROW = 5;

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
  #pieceTerms = new Int32Array(1024);
  #termsUsed = 0;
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
    const hit = makeHit(position, type, 1, rows[row + CAPITAL]);
    for (let i = rows[row + TERMS_START]; i < rows[row + TERMS_END]; i++)
      this.hits.add(this.#pieceTerms[i], hit);
    this.#spanWords += rows[row + NAMES];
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
    rows[row + TERMS_START] = this.#termsUsed;
    this.#addTerm(word, variant);
    for (const part of partsOf(raw)) this.#addTerm(part, variant | PART);
    rows[row + TERMS_END] = this.#termsUsed;
    rows[row + CAPITAL] = word !== raw && capitalised.test(raw) ? 1 : 0;
    rows[row + NAMES] = numeric.test(word) ? 0 : 1;
    rows[row + HASH] = hashText(word);
  }

  #addTerm(word: string, variant: number): void {
    const term = this.terms.intern(word, this.stemmer, variant);
    this.#pieceTerms = grow(this.#pieceTerms, this.#termsUsed + 1);
    this.#pieceTerms[this.#termsUsed++] = term;
  }
}
