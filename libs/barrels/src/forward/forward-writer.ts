import type { Page } from '@cooper/extract/page';
import { ByteWriter, grow, type Volume } from '@cooper/storage';
import { DOCUMENTS_FORMAT, type DocumentRecord } from '../documents/columns.ts';
import { DocumentTable } from '../documents/document-table.ts';
import { TextEncoder } from '../documents/text-encoder.ts';
import { WORD_RANGES } from '../lexicon/word-ranges.ts';
import { writeSection, writeSections } from '../sections.ts';
import { Analyser } from './analyser.ts';
import { BlockPieces } from './block-pieces.ts';
import type { Fingerprint } from './fingerprint.ts';
import { ForwardBarrelWriter } from './forward-barrels.ts';
import { readPageHits } from './page-hits.ts';

/** The analysis of words is kept from block to block, up to this many. */
const MAX_CACHED_PIECES = 150_000;
/** The room that a huge page took is given back. */
const MAX_KEPT_HITS = 1 << 21;

/** The indexer's map step: turns pages into a forward block. */
export class ForwardWriter {
  readonly #defaultLanguage: string;
  readonly #barrels = Array.from({ length: WORD_RANGES }, () => new ForwardBarrelWriter());
  readonly #text = new TextEncoder();
  readonly #texts = new ByteWriter();
  #table = new DocumentTable();
  #analyser = new Analyser();
  #pieces = new BlockPieces(this.#analyser.pieces);
  /** By term: one more than its wordID and range in this block, as `wordID * WORD_RANGES + range`. */
  #places = new Int32Array(1024);

  constructor(options: { defaultLanguage: string }) {
    this.#defaultLanguage = options.defaultLanguage.toLowerCase();
  }

  /** Memory that the block holds so far. */
  get bytes(): number {
    return this.#barrels.reduce((sum, barrel) => sum + barrel.bytes, this.#texts.length);
  }

  add(record: DocumentRecord, page: Page): Fingerprint {
    const analyser = this.#analyser;
    const text = this.#text;
    const language = page.language || this.#defaultLanguage;
    text.clear();
    const fingerprint = readPageHits(record.url, page, language, {
      analyser,
      pieces: this.#pieces,
      text,
    });

    const ordinal = this.#table.count;
    const { hits, terms } = analyser;
    const places = (this.#places = grow(this.#places, terms.count));
    for (let i = 0; i < hits.termCount; i++) {
      const term = hits.terms[i];
      if (places[term] === 0) {
        const range = terms.ranges[term];
        places[term] = this.#barrels[range].addWord(terms, term) * WORD_RANGES + range + 1;
      }
      const place = places[term] - 1;
      this.#barrels[place % WORD_RANGES].addPosting(ordinal, (place / WORD_RANGES) | 0, term, hits);
    }
    const { title, type, date, noarchive } = page;
    // The spread goes last, since fields after one are twenty times slower to add.
    const description = { title, type, date, noarchive, language, words: text.words, ...record };
    this.#table.add(description, text.writeTo(this.#texts));
    return fingerprint;
  }

  /** Writes the block and starts another, also where writing fails. */
  write(volume: Volume, name: string): void {
    try {
      writeSections(volume, name, DOCUMENTS_FORMAT, (file) => {
        writeSection(file, 'text', this.#texts.view());
        this.#pieces.list.write(file);
        this.#table.write(file);
        ForwardBarrelWriter.writeAll(file, this.#barrels);
      });
    } finally {
      this.clear();
    }
  }

  /** Drops the pages added since the last block. */
  clear(): void {
    for (const barrel of this.#barrels) barrel.clear();
    this.#texts.clear();
    this.#table = new DocumentTable();
    this.#places.fill(0);
    this.#pieces.clear();
    const { pieces, hits } = this.#analyser;
    if (pieces.count <= MAX_CACHED_PIECES && hits.capacity <= MAX_KEPT_HITS) return;
    this.#analyser = new Analyser();
    this.#pieces = new BlockPieces(this.#analyser.pieces);
  }
}

/** Added with an empty `repositoryFile`, it makes a document that anchor text alone can find. */
export function unfetchedPage(): Page {
  return {
    type: 'html',
    title: '',
    description: '',
    language: '',
    date: 0,
    text: '',
    styles: [],
    sections: [],
    ids: [],
    chrome: '',
    base: '',
    links: [],
    canonical: '',
    refresh: '',
    noindex: false,
    nofollow: false,
    noarchive: true,
    needsScript: false,
  };
}
