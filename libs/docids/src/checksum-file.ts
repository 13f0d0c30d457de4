/**
 * A checksum file finds the docIDs of the URLs in one stretch of the URL list. Its sections:
 *
 *   pairs    uint32 docID, uint32 checksum of its URL; sorted by checksum
 *   fences   uint32 checksum of the first pair of each page of `PAGE_PAIRS`
 *   stretch  float64 start, float64 end: the bytes of the URL list that it covers
 */
import { SectionReader, SectionWriter } from '@cooper/storage';
import type { Format, Volume } from '@cooper/storage';

const FORMAT: Format = { magic: 'url-checksums', version: 1 };
const PAGE_PAIRS = 512;
const PAIR_BYTES = 8;

export interface Stretch {
  start: number;
  end: number;
}

/** Sorts pairs of a number and a checksum by the checksum, in place. */
export function sortPairs(pairs: Uint32Array): Uint32Array {
  new BigUint64Array(pairs.buffer, pairs.byteOffset, pairs.length / 2).sort();
  return pairs;
}

export class ChecksumFile implements Stretch {
  readonly name: string;
  readonly count: number;
  readonly start: number;
  readonly end: number;
  readonly #reader: SectionReader;
  readonly #fences: Uint32Array;
  readonly #page = new Uint32Array(2 * PAGE_PAIRS);
  #pageNumber = -1;

  /** `fill` gives the pairs in order of checksum. */
  static write(
    volume: Volume,
    name: string,
    { start, end }: Stretch,
    fill: (add: (docId: number, checksum: number) => void) => void,
  ): ChecksumFile {
    const writer = new SectionWriter(volume, name, FORMAT);
    const page = new Uint32Array(2 * PAGE_PAIRS);
    const fences: number[] = [];
    let used = 0;
    try {
      writer.begin('pairs');
      fill((docId, checksum) => {
        if (used === 0) fences.push(checksum);
        page[used++] = docId;
        page[used++] = checksum;
        if (used < page.length) return;
        writer.write(page);
        used = 0;
      });
      writer.write(page.subarray(0, used));
      writer.begin('fences');
      writer.write(Uint32Array.from(fences));
      writer.begin('stretch');
      writer.write(Float64Array.of(start, end));
      writer.finish();
    } finally {
      writer.abort();
    }
    return new ChecksumFile(volume, name);
  }

  /** Joins the files of two neighbouring stretches. */
  static merge(volume: Volume, name: string, a: ChecksumFile, b: ChecksumFile): ChecksumFile {
    return ChecksumFile.write(volume, name, { start: a.start, end: b.end }, (add) => {
      for (let i = 0, j = 0; i < a.count || j < b.count;) {
        const fromA = j === b.count || (i < a.count && a.checksumAt(i) <= b.checksumAt(j));
        if (fromA) add(a.docIdAt(i), a.checksumAt(i++));
        else add(b.docIdAt(j), b.checksumAt(j++));
      }
    });
  }

  /** Checks the whole file. Throws ENOENT, `DamagedFileError` or `NewerFormatError`. */
  constructor(volume: Volume, name: string) {
    this.name = name;
    this.#reader = SectionReader.open(volume, name, FORMAT);
    try {
      this.#reader.verify();
      this.count = this.#reader.size('pairs') / PAIR_BYTES;
      this.#fences = new Uint32Array(this.#reader.readAll('fences').buffer);
      [this.start, this.end] = new Float64Array(this.#reader.readAll('stretch').buffer);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The docIDs with this checksum. Asked in rising order, it reads each page once. */
  candidates(checksum: number): number[] {
    const fences = this.#fences;
    const next = firstWhere(0, fences.length, (page) => fences[page] >= checksum);
    const from = Math.max(0, next - 1) * PAGE_PAIRS;
    const to = Math.min(this.count, next * PAGE_PAIRS);
    const docIds = [];
    let at = firstWhere(from, to, (pair) => this.checksumAt(pair) >= checksum);
    for (; at < this.count && this.checksumAt(at) === checksum; at++) docIds.push(this.docIdAt(at));
    return docIds;
  }

  docIdAt(pair: number): number {
    return this.#page[this.#load(pair)];
  }

  checksumAt(pair: number): number {
    return this.#page[this.#load(pair) + 1];
  }

  close(): void {
    this.#reader.close();
  }

  /** Brings a pair's page into memory, and returns its place there. */
  #load(pair: number): number {
    const number = Math.floor(pair / PAGE_PAIRS);
    const first = number * PAGE_PAIRS;
    if (number !== this.#pageNumber) {
      const length = Math.min(PAGE_PAIRS, this.count - first) * PAIR_BYTES;
      this.#reader.read('pairs', first * PAIR_BYTES, length, new Uint8Array(this.#page.buffer));
      this.#pageNumber = number;
    }
    return 2 * (pair - first);
  }
}

function firstWhere(from: number, to: number, test: (index: number) => boolean): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}
