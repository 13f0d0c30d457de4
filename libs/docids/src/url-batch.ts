import type { Source } from '@cooper/protos';
import type { ChecksumIndex } from './checksum-index.ts';
import { type Listing, UNKNOWN_DEPTH } from './url-list.ts';
import type { UrlTable } from './url-table.ts';

/** Changes to a `UrlDirectory` that become durable together. */
export class UrlBatch {
  readonly #table: UrlTable;
  readonly #index: ChecksumIndex;
  readonly #listings = new Map<number, Listing>();
  readonly #added = new Map<string, number>();
  readonly #oldDepths = new Map<number, number>();
  #lastDocId: number;

  constructor(table: UrlTable, index: ChecksumIndex) {
    this.#table = table;
    this.#index = index;
    this.#lastDocId = table.lastDocId;
  }

  /** Gives each URL its docID, making new ones as needed. */
  resolve(urls: readonly string[]): Uint32Array {
    const docIds = this.#index.lookup(urls);
    for (let at = 0; at < urls.length; at++) {
      docIds[at] ||= this.#added.get(urls[at]) ?? this.#add(urls[at], this.#lastDocId + 1);
    }
    return docIds;
  }

  /**
   * Finds each URL's docID, or zero. `stored` holds the docIDs that the repository has
   * for them: an unknown URL takes that one, unless another URL has it.
   */
  adopt(urls: readonly string[], stored: readonly number[]): Uint32Array {
    const docIds = this.#index.lookup(urls);
    for (let at = 0; at < stored.length; at++) {
      if (docIds[at] !== 0) continue;
      const isTaken = this.#table.has(stored[at]) || this.#listings.has(stored[at]);
      docIds[at] = this.#added.get(urls[at]) ?? (isTaken ? 0 : this.#add(urls[at], stored[at]));
    }
    return docIds;
  }

  depthOf(docId: number): number {
    return this.#table.depths[docId];
  }

  /** Notes how a URL was found. True where that is a shorter path than any before. */
  sight(docId: number, source: Source, referrer: number, distance: number): boolean {
    const { depths, offsets } = this.#table;
    const depth = Math.min(distance, UNKNOWN_DEPTH);
    const shorter = depth < depths[docId];
    if (!shorter && offsets[docId] > 0) return false;
    const listing = this.#listingOf(docId);
    if (shorter || listing.source === 'SOURCE_UNSPECIFIED') {
      listing.source = source;
      listing.referrer = referrer;
      depths[docId] = depth;
    }
    return shorter;
  }

  /** Counts a page that links to a URL, which is listed again whenever the count doubles. */
  countLink(docId: number, referrer: number): void {
    const inlinks = ++this.#table.inlinks[docId];
    const doubled = inlinks > 1 && (inlinks & (inlinks - 1)) === 0;
    if (!doubled || this.depthOf(docId) === UNKNOWN_DEPTH || this.#listings.has(docId)) return;
    Object.assign(this.#listingOf(docId), { source: 'SOURCE_LINK', referrer });
  }

  /** What the URL list is to gain. */
  listings(): Listing[] {
    const listings = [...this.#listings.values()];
    for (const listing of listings) {
      listing.depth = this.#table.depths[listing.docId];
      listing.inlinks = this.#table.inlinks[listing.docId];
    }
    return listings;
  }

  /** Takes back the depths, so that the same sightings are news again. */
  rollBack(): void {
    for (const [docId, depth] of this.#oldDepths) this.#table.depths[docId] = depth;
  }

  #add(url: string, docId: number): number {
    this.#table.reserve(docId);
    this.#table.depths[docId] = UNKNOWN_DEPTH;
    this.#table.inlinks[docId] = 0;
    this.#lastDocId = Math.max(this.#lastDocId, docId);
    this.#added.set(url, docId);
    this.#listings.set(docId, blankListing(docId, url));
    return docId;
  }

  #listingOf(docId: number): Listing {
    let listing = this.#listings.get(docId);
    if (!listing) {
      listing = blankListing(docId, '');
      this.#listings.set(docId, listing);
      this.#oldDepths.set(docId, this.depthOf(docId));
    }
    return listing;
  }
}

function blankListing(docId: number, url: string): Listing {
  return { docId, source: 'SOURCE_UNSPECIFIED', referrer: 0, depth: 0, inlinks: 0, url };
}
