import { posix } from 'node:path';
import { DamagedFileError, uniqueName } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { ChecksumFile, sortPairs } from './checksum-file.ts';
import { UrlCache, urlChecksum } from './url-cache.ts';

export interface IndexOptions {
  /** For the newest and the lately found URLs. When it is full, the new ones go to a file. */
  memoryBytes?: number;
  checksum?: (url: string) => number;
}

/** The checksum files of a URL list are named after it. */
export function listChecksumFiles(volume: Volume, list: string): string[] {
  const isOurs = (name: string): boolean => name.startsWith(`${list}.`);
  return volume.list(posix.dirname(list)).filter(isOurs);
}

/**
 * Finds docIDs by URL: the newest in memory, and the rest in sorted checksum files that are merged
 * logarithmically. The files only repeat the URL list, so any that is lost or damaged is made again.
 */
export class ChecksumIndex {
  readonly #volume: Volume;
  readonly #list: string;
  readonly #urlOf: (docId: number) => string | undefined;
  readonly #checksum: (url: string) => number;
  readonly #memoryBytes: number;
  readonly #cache = new UrlCache();
  readonly #files: ChecksumFile[] = [];

  constructor(
    volume: Volume,
    list: { name: string; length: number },
    urlOf: (docId: number) => string | undefined,
    { memoryBytes = 64 << 20, checksum = urlChecksum }: IndexOptions,
  ) {
    this.#volume = volume;
    this.#list = list.name;
    this.#urlOf = urlOf;
    this.#checksum = checksum;
    this.#memoryBytes = memoryBytes;
    const found = listChecksumFiles(volume, list.name).flatMap((name) => this.#open(name) ?? []);
    // A crash may leave a merged file beside its inputs: the longest stretch wins.
    for (const file of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (file.start === this.#covered && file.end <= list.length) this.#files.push(file);
      else this.#discard(file);
    }
  }

  /** Notes a URL of the list's entry at `offset`. */
  add(url: string, docId: number, offset: number): void {
    if (offset >= this.#covered) this.#cache.set(url, this.#checksum(url), docId, false);
  }

  /** Zero for a URL that is not listed. Equal checksums count only where the URLs are equal. */
  lookup(urls: readonly string[]): Uint32Array {
    const docIds = new Uint32Array(urls.length);
    const wanted: number[] = [];
    for (let index = 0; index < urls.length; index++) {
      const checksum = this.#checksum(urls[index]);
      docIds[index] = this.#cache.get(urls[index], checksum);
      if (docIds[index] === 0 && this.#files.length > 0) wanted.push(index, checksum);
    }
    const pairs = sortPairs(Uint32Array.from(wanted));
    for (const file of this.#files) {
      for (let at = 0; at < pairs.length; at += 2) {
        const index = pairs[at];
        if (docIds[index] !== 0) continue;
        for (const docId of file.candidates(pairs[at + 1])) {
          if (this.#urlOf(docId) !== urls[index]) continue;
          docIds[index] = docId;
          if (!this.#isFull) this.#cache.set(urls[index], pairs[at + 1], docId, true);
        }
      }
    }
    return docIds;
  }

  /** Once memory is full, moves its new URLs, which end at byte `end` of the list, to a file. */
  spill(end: number): void {
    if (!this.#isFull) return;
    const pairs = sortPairs(this.#cache.unfiled());
    if (pairs.length > 0) {
      const stretch = { start: this.#covered, end };
      const file = ChecksumFile.write(this.#volume, this.#newName(), stretch, (add) => {
        for (let at = 0; at < pairs.length; at += 2) add(pairs[at], pairs[at + 1]);
      });
      this.#files.push(file);
    }
    this.#cache.clear();
    this.#merge();
  }

  close(): void {
    for (const file of this.#files) file.close();
  }

  get #isFull(): boolean {
    return this.#cache.bytes >= this.#memoryBytes;
  }

  get #covered(): number {
    return this.#files.at(-1)?.end ?? 0;
  }

  #merge(): void {
    while (this.#files.length > 1) {
      const [older, newer] = this.#files.slice(-2);
      if (older.count > 1.5 * newer.count) return;
      this.#files.splice(-2, 2, ChecksumFile.merge(this.#volume, this.#newName(), older, newer));
      this.#discard(older);
      this.#discard(newer);
    }
  }

  #newName(): string {
    return `${this.#list}.${uniqueName('', 'checksums')}`;
  }

  #open(name: string): ChecksumFile | undefined {
    try {
      return new ChecksumFile(this.#volume, name);
    } catch (error) {
      if (!(error instanceof DamagedFileError)) throw error;
      this.#volume.remove(name);
      return undefined;
    }
  }

  #discard(file: ChecksumFile): void {
    file.close();
    this.#volume.remove(file.name);
  }
}
