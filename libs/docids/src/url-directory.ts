import { setImmediate } from 'node:timers/promises';
import { LogWriter } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { ChecksumIndex, type IndexOptions } from './checksum-index.ts';
import { ListingReader } from './listing-reader.ts';
import { UrlBatch } from './url-batch.ts';
import {
  encodeListings,
  type ListEntry,
  type Listing,
  LISTINGS_PER_ENTRY,
  readUrlList,
  URL_LIST_FORMAT,
} from './url-list.ts';
import { UrlTable } from './url-table.ts';

const ENTRIES_PER_TURN = 4096;

/** Normalised URLs and their docIDs, both ways, with the depth of each. Reads may throw `DamagedFileError`. */
export class UrlDirectory {
  readonly #volume: Volume;
  readonly #log: LogWriter;
  readonly #table = new UrlTable();
  readonly #index: ChecksumIndex;
  readonly #reader: ListingReader;
  #length: number;

  /** Creates the URL list or replays it. Rejects with `DamagedFileError` or `NewerFormatError`. */
  static async open(volume: Volume, name: string, options?: IndexOptions): Promise<UrlDirectory> {
    const directory = new UrlDirectory(volume, name, options);
    try {
      let entries = 0;
      for (const entry of readUrlList(volume, name)) {
        directory.#apply(entry);
        directory.#index.spill(entry.end);
        if (++entries % ENTRIES_PER_TURN === 0) await setImmediate();
      }
      return directory;
    } catch (error) {
      await directory.abandon();
      throw error;
    }
  }

  private constructor(volume: Volume, name: string, options: IndexOptions = {}) {
    this.#volume = volume;
    this.#log = LogWriter.open(volume, name, URL_LIST_FORMAT);
    this.#length = this.#log.length;
    this.#reader = new ListingReader(volume, name, () => this.#length);
    const urlOf = (docId: number): string | undefined => this.firstListing(docId)?.url;
    this.#index = new ChecksumIndex(volume, this.#log, urlOf, options);
  }

  get name(): string {
    return this.#log.name;
  }

  /** The durable bytes of the URL list. */
  get length(): number {
    return this.#length;
  }

  get count(): number {
    return this.#table.count;
  }

  get lastDocId(): number {
    return this.#table.lastDocId;
  }

  /** Zero for a URL that has no docID. */
  lookup(urls: readonly string[]): Uint32Array {
    return this.#index.lookup(urls);
  }

  /** A docID's URL, and how it was first found. */
  firstListing(docId: number): Listing | undefined {
    if (!this.#table.has(docId)) return undefined;
    return this.#reader.read(this.#table.offsets[docId], docId);
  }

  /**
   * Makes the changes of `edit` durable with one fsync, or with none where it changes nothing. On
   * failure, as with a full disk, nothing is changed. Calls must not overlap.
   */
  async change<T>(edit: (batch: UrlBatch) => T): Promise<T> {
    this.#index.spill(this.#length);
    const batch = new UrlBatch(this.#table, this.#index);
    try {
      const result = edit(batch);
      await this.#append(batch.listings());
      return result;
    } catch (error) {
      batch.rollBack();
      throw error;
    }
  }

  /** About `limit` listings from a cursor on, each with its URL. */
  readFeed(from: number, limit: number): { listings: Listing[]; cursor: number } {
    const listings: Listing[] = [];
    let cursor = this.#length;
    const entries = from < cursor ? readUrlList(this.#volume, this.name, from, cursor) : [];
    for (const entry of entries) {
      if (listings.length >= limit) {
        cursor = entry.offset;
        break;
      }
      listings.push(...entry.listings);
    }
    for (const listing of listings) listing.url ||= this.firstListing(listing.docId)?.url ?? '';
    return { listings, cursor };
  }

  async close(): Promise<void> {
    this.#index.close();
    this.#reader.close();
    await this.#log.close();
  }

  /** Lets go of the files without writing to them. */
  async abandon(): Promise<void> {
    this.#index.close();
    this.#reader.close();
    await this.#log.abandon();
  }

  async #append(all: Listing[]): Promise<void> {
    if (all.length === 0) return;
    const entries = [];
    for (let at = 0; at < all.length; at += LISTINGS_PER_ENTRY) {
      const listings = all.slice(at, at + LISTINGS_PER_ENTRY);
      entries.push({ listings, offset: this.#log.append(encodeListings(listings)) });
    }
    await this.#log.commit();
    for (const entry of entries) this.#apply(entry);
    this.#length = this.#log.length;
  }

  #apply({ listings, offset }: Omit<ListEntry, 'end'>): void {
    for (const listing of listings) {
      this.#table.apply(listing, offset);
      if (listing.url !== '') this.#index.add(listing.url, listing.docId, offset);
    }
  }
}
