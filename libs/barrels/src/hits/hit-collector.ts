import { type ByteWriter, grow } from '@cooper/storage';
import { encodeHits } from './hit-list.ts';
import { lowestBit, hitType, LONG_SPAN } from './hit.ts';

const END = -1;

/**
 * Gathers one page's hits and groups them by term.
 *
 * A posting, as forward barrels and SPIMI blocks hold it, is a varint mask of hit types and then,
 * for each type in it, a group as `encodeHits` writes it.
 */
export class HitCollector {
  /** The page's distinct terms, in order of first appearance. */
  terms = new Int32Array(1024);
  termCount = 0;
  hitCount = 0;
  #hits = new Int32Array(4096);
  #next = new Int32Array(4096);
  #group = new Int32Array(4096);
  /** Three numbers a term: its mask of types (zero while absent), its first hit and its last. */
  #chains = new Int32Array(3 * 1024);

  get capacity(): number {
    return this.#hits.length;
  }

  /** Hits of one type must come in order of position. */
  add(term: number, hit: number): void {
    const index = this.hitCount++;
    const chain = term * 3;
    if (index === this.#hits.length || chain >= this.#chains.length) this.#makeRoom(chain);
    const chains = this.#chains;
    this.#hits[index] = hit;
    this.#next[index] = END;
    if (chains[chain] === 0) {
      if (this.termCount === this.terms.length) this.terms = grow(this.terms, this.termCount + 1);
      this.terms[this.termCount++] = term;
      chains[chain + 1] = index;
    } else this.#next[chains[chain + 2]] = index;
    chains[chain] |= 1 << hitType(hit);
    chains[chain + 2] = index;
  }

  /** Gives the hits from `first` on the length of their span, once that is known. */
  closeSpan(first: number, words: number): void {
    const span = (Math.max(1, Math.min(words, LONG_SPAN)) - 1) << 1;
    for (let i = first; i < this.hitCount; i++) this.#hits[i] |= span;
  }

  writePosting(term: number, output: ByteWriter): void {
    const hits = this.#hits;
    const next = this.#next;
    const group = this.#group;
    const types = this.#chains[term * 3];
    output.varint(types);
    for (let rest = types; rest !== 0; rest &= rest - 1) {
      const type = lowestBit(rest);
      let count = 0;
      for (let i = this.#chains[term * 3 + 1]; i !== END; i = next[i]) {
        if (hitType(hits[i]) === type) group[count++] = hits[i];
      }
      encodeHits(output, type, group, count);
    }
  }

  clear(): void {
    for (let i = 0; i < this.termCount; i++) this.#chains[this.terms[i] * 3] = 0;
    this.termCount = 0;
    this.hitCount = 0;
  }

  #makeRoom(chain: number): void {
    this.#hits = grow(this.#hits, this.hitCount);
    this.#next = grow(this.#next, this.hitCount);
    this.#group = grow(this.#group, this.hitCount);
    this.#chains = grow(this.#chains, chain + 3);
  }
}
