import { grow } from '@cooper/storage';

const CHECKSUM = 0;
const DOC_ID = 1;
const TEXT_END = 2;
const IS_FILED = 3;
const FIELDS = 4;

/** FNV-1a, with a last mix so that its low bits can place it in a table. */
export function urlChecksum(url: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < url.length; at++) hash = Math.imul(hash ^ url.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** Normalised URLs, which are ASCII, and their docIDs in flat memory. */
export class UrlCache {
  #slots = new Uint32Array(1024);
  /** Starts with a blank, so that place zero can mark a free slot. */
  #entries = new Uint32Array(1024);
  #used = FIELDS;
  #text = new Uint8Array(1 << 14);

  get bytes(): number {
    return 4 * (this.#used + this.#slots.length) + this.#entries[this.#used - FIELDS + TEXT_END];
  }

  /** Zero where the URL is not held. */
  get(url: string, checksum: number): number {
    return this.#entries[this.#slots[this.#slotOf(url, checksum)] + DOC_ID];
  }

  /** `isFiled` says that a checksum file has the URL already. */
  set(url: string, checksum: number, docId: number, isFiled: boolean): void {
    const slot = this.#slotOf(url, checksum);
    if (this.#slots[slot] !== 0) return;
    const at = (this.#slots[slot] = this.#used);
    const entries = (this.#entries = grow(this.#entries, (this.#used += FIELDS)));
    const start = entries[at - FIELDS + TEXT_END];
    const text = (this.#text = grow(this.#text, start + url.length));
    for (let done = 0; done < url.length; done++) text[start + done] = url.charCodeAt(done);
    entries[at + CHECKSUM] = checksum;
    entries[at + DOC_ID] = docId;
    entries[at + TEXT_END] = start + url.length;
    entries[at + IS_FILED] = Number(isFiled);
    if (this.#used / FIELDS > this.#slots.length / 2) this.#rehash();
  }

  /** Pairs of a docID and a checksum, for the URLs that no checksum file has. */
  unfiled(): Uint32Array {
    const pairs = new Uint32Array(this.#used / 2);
    let used = 0;
    for (let at = FIELDS; at < this.#used; at += FIELDS) {
      if (this.#entries[at + IS_FILED] === 1) continue;
      pairs[used++] = this.#entries[at + DOC_ID];
      pairs[used++] = this.#entries[at + CHECKSUM];
    }
    return pairs.subarray(0, used);
  }

  clear(): void {
    this.#slots = new Uint32Array(1024);
    this.#used = FIELDS;
  }

  #slotOf(url: string, checksum: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = checksum & mask; ; slot = (slot + 1) & mask) {
      const at = this.#slots[slot];
      if (at === 0 || (this.#entries[at + CHECKSUM] === checksum && this.#holds(at, url))) {
        return slot;
      }
    }
  }

  #holds(at: number, url: string): boolean {
    const text = this.#text;
    const start = this.#entries[at - FIELDS + TEXT_END];
    if (this.#entries[at + TEXT_END] - start !== url.length) return false;
    for (let done = 0; done < url.length; done++) {
      if (text[start + done] !== url.charCodeAt(done)) return false;
    }
    return true;
  }

  #rehash(): void {
    const slots = (this.#slots = new Uint32Array(2 * this.#slots.length));
    const mask = slots.length - 1;
    for (let at = FIELDS; at < this.#used; at += FIELDS) {
      let slot = this.#entries[at + CHECKSUM] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = at;
    }
  }
}
