// A fingerprint: 64 bytes of MinHash over the content's three-word shingles (the low byte of the least
// hash in each of 64 bins), then as uint32 its word count, two hashes of all its words, a hash of the
// title and a 64-bit Bloom filter of the title's words.

import { splitWords } from '@cooper/words';

export type Fingerprint = Uint8Array;

const BINS = 64;
const WORDS = BINS;
const CONTENT = WORDS + 4;
const TITLE = CONTENT + 8;
const TITLE_WORDS = TITLE + 4;
export const FINGERPRINT_BYTES = TITLE_WORDS + 8;

const BAND_BYTES = 8;
/** Shorter pages say too little to be judged alike, unless they are the same to the word. */
const MIN_NEAR_WORDS = 50;
/** Bins that must agree: about 85% of shingles under one title, and 95% where one title extends the other. */
const SAME_TITLE_BINS = 54;
const LONGER_TITLE_BINS = 61;
const CANONICAL_BINS = 24;

function mix(value: number): number {
  const hash = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const again = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
  return again ^ (again >>> 15);
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(hash);
}

export class FingerprintBuilder {
  readonly #least = new Int32Array(BINS).fill(0x7fffffff);
  /** The last two words' hashes and two running hashes. An array keeps them from being boxed. */
  readonly #state = new Int32Array(4);
  #words = 0;

  add(wordHash: number): void {
    const state = this.#state;
    const shingle = mix((wordHash + Math.imul(state[0], 31) + Math.imul(state[1], 1021)) | 0);
    const bin = shingle >>> 26;
    this.#least[bin] = Math.min(this.#least[bin], shingle & 0x3ffffff);
    state[1] = state[0];
    state[0] = wordHash;
    state[2] = Math.imul(state[2], 0x01000193) + shingle;
    state[3] = Math.imul(state[3] ^ (state[3] >>> 13), 0x5bd1e995) + wordHash;
    this.#words++;
  }

  finish(title: string): Fingerprint {
    const bytes = Buffer.alloc(FINGERPRINT_BYTES);
    // An empty bin borrows from the next, or short pages would agree on their emptiness.
    for (let bin = 0; bin < BINS; bin++) {
      let distance = 0;
      while (distance < BINS && this.#least[(bin + distance) % BINS] === 0x7fffffff) distance++;
      bytes[bin] = mix(this.#least[(bin + distance) % BINS] + distance);
    }
    bytes.writeUInt32LE(this.#words, WORDS);
    bytes.writeInt32LE(this.#state[2], CONTENT);
    bytes.writeInt32LE(this.#state[3], CONTENT + 4);
    bytes.writeInt32LE(hashText(title), TITLE);
    for (const { word } of splitWords(title)) {
      const hash = hashText(word);
      for (const bit of [hash & 63, (hash >> 6) & 63])
        bytes[TITLE_WORDS + (bit >> 3)] |= 1 << (bit & 7);
    }
    return bytes;
  }
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Keys by which to find candidates: pages that are the same share all, and near ones likely one. */
export function fingerprintKeys(fingerprint: Fingerprint): number[] {
  const view = viewOf(fingerprint);
  const words = view.getUint32(WORDS, true);
  if (words === 0) return [];
  const key = (first: number, second: number): number =>
    mix(mix(view.getInt32(first, true) + first) ^ view.getInt32(second, true)) >>> 0;
  if (words < MIN_NEAR_WORDS) return [key(CONTENT, TITLE)];
  return Array.from({ length: BINS / BAND_BYTES }, (_, band) =>
    key(band * BAND_BYTES, band * BAND_BYTES + 4),
  );
}

function agreeing(a: Fingerprint, b: Fingerprint, start: number, end: number): number {
  let count = 0;
  for (let i = start; i < end; i++) if (a[i] === b[i]) count++;
  return count;
}

const fewerWords = (a: Fingerprint, b: Fingerprint): number =>
  Math.min(viewOf(a).getUint32(WORDS, true), viewOf(b).getUint32(WORDS, true));
const sameTitle = (a: Fingerprint, b: Fingerprint): boolean =>
  agreeing(a, b, TITLE, TITLE_WORDS) === TITLE_WORDS - TITLE;

export function areDuplicates(a: Fingerprint, b: Fingerprint): boolean {
  const words = fewerWords(a, b);
  const sameContent = agreeing(a, b, WORDS, TITLE) === TITLE - WORDS;
  if (words < MIN_NEAR_WORDS) return words > 0 && sameContent && sameTitle(a, b);
  if (sameContent) return true;
  if (sameTitle(a, b)) return agreeing(a, b, 0, BINS) >= SAME_TITLE_BINS;
  // Reference pages share most of their text and differ in their subject, which the title names.
  return (titleWithin(a, b) || titleWithin(b, a)) && agreeing(a, b, 0, BINS) >= LONGER_TITLE_BINS;
}

/** A looser test, for a page that itself says it is a copy of the other. */
export function resemble(a: Fingerprint, b: Fingerprint): boolean {
  return (
    areDuplicates(a, b) ||
    (fewerWords(a, b) > 0 && sameTitle(a, b) && agreeing(a, b, 0, BINS) >= CANONICAL_BINS)
  );
}

function titleWithin(a: Fingerprint, b: Fingerprint): boolean {
  for (let i = TITLE_WORDS; i < FINGERPRINT_BYTES; i++) if (a[i] & ~b[i]) return false;
  return true;
}
