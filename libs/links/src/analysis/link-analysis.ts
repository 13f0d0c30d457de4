import { SectionReader } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import {
  type About,
  ANALYSIS_FORMAT,
  decodeRecord,
  type DocumentLinks,
} from './analysis-format.ts';

/** Reads an analysis file. Any call may throw `DamagedFileError`. */
export class LinkAnalysis {
  readonly #reader: SectionReader;
  readonly #range = new Float64Array(2);
  readonly #rangeBytes = new Uint8Array(this.#range.buffer);

  /** Throws ENOENT, `DamagedFileError` or `NewerFormatError`. */
  static open(volume: Volume, name: string): LinkAnalysis {
    return new LinkAnalysis(SectionReader.open(volume, name, ANALYSIS_FORMAT));
  }

  private constructor(reader: SectionReader) {
    this.#reader = reader;
  }

  get name(): string {
    return this.#reader.name;
  }

  about(): About {
    return JSON.parse(this.#reader.readAll('about').toString()) as About;
  }

  /** Undefined for a URL that is neither a page nor linked to. Copies share their owner's links. */
  describe(docId: number): DocumentLinks | undefined {
    const record = this.#read(docId);
    const owner = record && record.owner !== 0 ? this.#read(record.owner) : undefined;
    if (!record || !owner) return record;
    return { ...owner, owner: record.owner, superseded: record.superseded };
  }

  /** The URLs never fetched that anchor text can find. None unless the analysis was asked for them. */
  *unfetched(): Generator<{ docId: number; url: string }> {
    const table = new Float64Array(this.#reader.readAll('unfetched').buffer);
    for (let at = 0, start = 0; at < table.length; start = table[at + 1], at += 2) {
      yield { docId: table[at], url: this.#slice('urls', start, table[at + 1]).toString() };
    }
  }

  /** DocIDs, the highest rank first. */
  top(): number[] {
    return [...new Uint32Array(this.#reader.readAll('top').buffer)];
  }

  verify(): void {
    this.#reader.verify();
  }

  close(): void {
    this.#reader.close();
  }

  #read(docId: number): DocumentLinks | undefined {
    if (8 * (docId + 2) > this.#reader.size('starts')) return undefined;
    this.#reader.read('starts', 8 * docId, 16, this.#rangeBytes);
    const [start, end] = this.#range;
    return start === end ? undefined : decodeRecord(this.#slice('records', start, end));
  }

  #slice(section: string, start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start);
    this.#reader.read(section, start, bytes.length, bytes);
    return bytes;
  }
}
