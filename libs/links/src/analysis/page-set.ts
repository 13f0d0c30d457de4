import { FINGERPRINT_BYTES } from '@cooper/barrels';
import type { Listing } from '@cooper/docids';
import { grow } from '@cooper/storage';
import { originOf } from '@cooper/urls';
import { hasContent, type LinkBlock, NONE, PageState } from '../link-block.ts';
import { TupleTable } from '../tuple-table.ts';
import { RUN_SHIFT } from './baskets.ts';
import { hashUrl } from './hash.ts';

const FOLDER_PAGE = /\/(?:index\.html?)?$/;

/** What link analysis knows of each URL, in columns by docID. Zero stands for no docID. */
export class PageSet {
  /** One more than the last docID. */
  readonly size: number;
  readonly states: Uint8Array;
  readonly forwards: Uint32Array;
  readonly canonicals: Uint32Array;
  /** Numbers that stand for origins. */
  readonly sites: Uint32Array;
  /** For each of `/dir/`, `/dir/index.html` and `/dir/index.htm`, the next of them in a ring. */
  readonly twins: Uint32Array;
  /** How many anchors point into each run of docIDs. */
  readonly loads: Uint32Array;
  /** A page's place among equals, from its URL alone: the shorter first. */
  readonly #precedence: Float64Array;
  readonly #fingerprintNumbers: Uint32Array;
  readonly #fingerprints: Uint8Array;
  #fingerprintCount = 0;

  constructor(lastDocId: number, mostPages: number) {
    const size = (this.size = lastDocId + 1);
    this.states = new Uint8Array(size);
    this.forwards = new Uint32Array(size);
    this.canonicals = new Uint32Array(size);
    this.sites = new Uint32Array(size);
    this.twins = new Uint32Array(size);
    this.loads = new Uint32Array((lastDocId >>> RUN_SHIFT) + 1);
    this.#fingerprints = new Uint8Array(mostPages * FINGERPRINT_BYTES);
    this.#precedence = new Float64Array(size);
    this.#fingerprintNumbers = new Uint32Array(size);
  }

  addBlock({ docIds, anchors, pages }: LinkBlock): void {
    for (let at = 0; at < anchors.length; at += 2) this.loads[docIds[anchors[at]] >>> RUN_SHIFT]++;
    for (const { url, state, forward, canonical, fingerprint } of pages) {
      const docId = docIds[url];
      // A temporary redirect that is current overrules the entry that it stands beside.
      if (this.states[docId] === PageState.redirected) continue;
      this.states[docId] = state;
      this.forwards[docId] = forward === NONE ? 0 : docIds[forward];
      if (canonical !== NONE) this.canonicals[docId] = docIds[canonical];
      if (state !== PageState.indexed) continue;
      this.#fingerprints.set(fingerprint, this.#fingerprintCount * FINGERPRINT_BYTES);
      this.#fingerprintNumbers[docId] = this.#fingerprintCount++;
    }
  }

  /** To be called after the last block. A blocked page becomes an absent one. */
  addUrls(listings: Iterable<Listing>, isBlocked: (url: string) => boolean): void {
    const sites = new Map<string, number>();
    const folders = new TupleTable();
    let firstOfFolder = new Uint32Array(0);
    for (const { docId, url } of listings) {
      if (this.states[docId] !== PageState.unfetched && isBlocked(url)) {
        this.states[docId] = PageState.absent;
        this.forwards[docId] = 0;
      }
      if (hasContent(this.states[docId])) {
        const origin = originOf(url);
        if (!sites.has(origin)) sites.set(origin, sites.size);
        this.sites[docId] = sites.get(origin) ?? 0;
        const hash = hashUrl(url);
        this.#precedence[docId] = url.length * 2 ** 39 + (hash[0] >>> 25) * 2 ** 32 + hash[1];
      }
      if (!FOLDER_PAGE.test(url)) continue;
      const hash = hashUrl(url.slice(0, url.lastIndexOf('/')));
      const folder = folders.add(hash[0], hash[1]);
      firstOfFolder = grow(firstOfFolder, folder + 1);
      const first = (firstOfFolder[folder] ||= docId);
      if (first === docId) continue;
      this.twins[docId] = this.twins[first] || first;
      this.twins[first] = docId;
    }
  }

  /** Orders pages by their URLs alone, so that no result depends on docIDs or on arrival. */
  readonly compare = (a: number, b: number): number => this.#precedence[a] - this.#precedence[b];

  fingerprintOf(docId: number): Uint8Array {
    const at = this.#fingerprintNumbers[docId] * FINGERPRINT_BYTES;
    return this.#fingerprints.subarray(at, at + FINGERPRINT_BYTES);
  }

  twinsOf(docId: number): number[] {
    const twins = [];
    for (let twin = this.twins[docId]; twin !== 0 && twin !== docId; twin = this.twins[twin]) {
      twins.push(twin);
    }
    return twins;
  }

  /** Whether it is indexed, and is more than a way to another page. */
  isResult(docId: number): boolean {
    return this.states[docId] === PageState.indexed && this.forwards[docId] === 0;
  }
}
