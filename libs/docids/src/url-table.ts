import { grow } from '@cooper/storage';
import type { Listing } from './url-list.ts';

/** What is kept in memory for each docID: 14 bytes. */
export class UrlTable {
  /** Where the entry with its URL starts in the URL list. Zero where the docID is free. */
  offsets = new Float64Array(1024);
  depths = new Uint16Array(1024);
  /** Exact as of the last listing; links counted since then are forgotten at a restart. */
  inlinks = new Uint32Array(1024);
  lastDocId = 0;
  count = 0;

  has(docId: number): boolean {
    return docId <= this.lastDocId && this.offsets[docId] > 0;
  }

  reserve(docId: number): void {
    if (docId < this.offsets.length) return;
    this.offsets = grow(this.offsets, docId + 1);
    this.depths = grow(this.depths, this.offsets.length);
    this.inlinks = grow(this.inlinks, this.offsets.length);
  }

  apply({ docId, depth, inlinks, url }: Listing, offset: number): void {
    if (url !== '') {
      this.reserve(docId);
      this.offsets[docId] = offset;
      this.lastDocId = Math.max(this.lastDocId, docId);
      this.count++;
    }
    this.depths[docId] = depth;
    this.inlinks[docId] = inlinks;
  }
}
