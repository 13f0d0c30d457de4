// Each character of a word flips one bit of its signature: its own, modulo 32, or another where it
// is a repeat. Gaining or losing a character so flips one bit, changing one flips two, and a swap
// none. Only words whose signatures are that few bits apart are compared.

import type { WordList } from '@cooper/barrels';
import { editDistance } from './edit-distance.ts';

/** Longer words are filed under this length. */
const LONGEST = 40;
/** Words are filed by length, then by their signature folded into a byte. */
const FOLDS = 256;

const foldOf = (signature: number): number =>
  (signature ^ (signature >>> 8) ^ (signature >>> 16) ^ (signature >>> 24)) & (FOLDS - 1);

function hasFewBits(bits: number, most: number): boolean {
  for (let i = 0; i < most; i++) bits &= bits - 1;
  return bits === 0;
}

/** A word's characters, each as its UTF-8 bytes in one number, which is as good for comparing. */
class Spelling {
  readonly characters = new Int32Array(4096);
  length = 0;
  signature = 0;

  get bucket(): number {
    return Math.min(this.length, LONGEST) * FOLDS + foldOf(this.signature);
  }

  read(bytes: Uint8Array, end: number): void {
    const { characters } = this;
    let length = 0;
    let signature = 0;
    let seen = 0;
    for (let at = 0; at < end;) {
      let character = bytes[at++];
      if (character >= 0x80) {
        while (at < end && (bytes[at] & 0xc0) === 0x80) character = (character << 8) | bytes[at++];
      }
      characters[length++] = character;
      const bit = 1 << character;
      signature ^= seen & bit ? 1 << (character + 13) : bit;
      seen |= bit;
    }
    this.length = length;
    this.signature = signature;
  }
}

const typed = new Spelling();
const known = new Spelling();

/** Finds the words of a list that are spelt nearly as a given one. It takes 8 bytes a word. */
export class NearWords {
  readonly #list: WordList;
  /** Where each bucket starts in the two arrays below. */
  readonly #starts = new Int32Array((LONGEST + 1) * FOLDS + 1);
  readonly #signatures: Int32Array;
  readonly #ordinals: Int32Array;

  constructor(list: WordList) {
    this.#list = list;
    const starts = this.#starts;
    const signatures = new Int32Array(list.mostKeys);
    const buckets = new Uint16Array(list.mostKeys);
    let count = 0;
    for (let more = list.seek(''); more; more = list.next()) {
      known.read(list.keyBytes, list.keyLength);
      signatures[count] = known.signature;
      starts[(buckets[count++] = known.bucket)]++;
    }
    // A counting sort, which fills each bucket from its end.
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    this.#signatures = new Int32Array(count);
    this.#ordinals = new Int32Array(count);
    for (let ordinal = 0; ordinal < count; ordinal++) {
      const slot = --starts[buckets[ordinal]];
      this.#signatures[slot] = signatures[ordinal];
      this.#ordinals[slot] = ordinal;
    }
  }

  /** Calls `visit` with the list's cursor on each word within reach. */
  find(word: string, maxEdits: number, visit: (edits: number) => void): void {
    const bytes = Buffer.from(word);
    typed.read(bytes, bytes.length);
    const { signature } = typed;
    const [list, starts, signatures] = [this.#list, this.#starts, this.#signatures];
    const own = Math.min(typed.length, LONGEST);
    const longest = Math.min(own + maxEdits, LONGEST);
    for (let length = Math.max(0, own - maxEdits); length <= longest; length++) {
      const flips = 2 * maxEdits - Math.abs(length - own);
      for (let difference = 0; difference < FOLDS; difference++) {
        if (!hasFewBits(difference, flips)) continue;
        const bucket = length * FOLDS + (foldOf(signature) ^ difference);
        for (let slot = starts[bucket], end = starts[bucket + 1]; slot < end; slot++) {
          if (!hasFewBits(signatures[slot] ^ signature, flips)) continue;
          list.moveTo(this.#ordinals[slot]);
          known.read(list.keyBytes, list.keyLength);
          const edits = editDistance(typed, known, maxEdits);
          if (edits <= maxEdits) visit(edits);
        }
      }
    }
  }
}
