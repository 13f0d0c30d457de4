import { DamagedFileError, LogReader } from '@cooper/storage';
import type { BigFile, Volume } from '@cooper/storage';
import { findListing, type Listing, URL_LIST_FORMAT } from './url-list.ts';

/** Reads single listings from a URL list that is still growing. */
export class ListingReader {
  #open: { file: BigFile; log: LogReader; length: number } | undefined;

  /** `durableLength` tells how much of the list will never change. */
  constructor(
    private readonly volume: Volume,
    private readonly name: string,
    private readonly durableLength: () => number,
  ) {}

  /** A docID's listing in the entry at `offset`. Throws `DamagedFileError`. */
  read(offset: number, docId: number): Listing {
    if (!this.#open || offset >= this.#open.length) {
      this.close();
      const file = this.volume.open(this.name);
      this.#open = {
        file,
        log: new LogReader(file, URL_LIST_FORMAT),
        length: this.durableLength(),
      };
    }
    const [entry] = this.#open.log.entries(offset, offset + 1);
    const listing = entry?.payload && findListing(entry.payload, docId);
    if (!listing) throw new DamagedFileError(this.name, `no intact record at byte ${offset}`);
    return listing;
  }

  close(): void {
    this.#open?.file.close();
    this.#open = undefined;
  }
}
