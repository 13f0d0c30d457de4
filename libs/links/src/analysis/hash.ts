/** Sets two words of `target` to a 64-bit hash of some bytes. */
export function hashBytes(
  bytes: Uint8Array,
  from: number,
  to: number,
  target: Uint32Array,
  at: number,
): void {
  let low = 0x811c9dc5 | 0;
  let high = 0x1b873593;
  for (let index = from; index < to; index++) {
    low = Math.imul(low ^ bytes[index], 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + bytes[index], 0x85ebca6b);
  }
  target[at] = low ^ (low >>> 15);
  target[at + 1] = high ^ (high >>> 13);
}

const encoder = new TextEncoder();
const encoded = new Uint8Array(1 << 14);
const words = new Uint32Array(2);

/** Two words, valid until the next call. */
export function hashUrl(url: string): Uint32Array {
  hashBytes(encoded, 0, encoder.encodeInto(url, encoded).written, words, 0);
  return words;
}
