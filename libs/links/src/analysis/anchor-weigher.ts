import { grow } from '@cooper/storage';
import { TupleTable } from '../tuple-table.ts';
import {
  IN_CHROME,
  IN_CONTENT,
  NEXT,
  PAGES,
  recordLength,
  SITE,
  TARGET,
  TEXT,
  TEXT_BYTES,
  TEXT_HASH,
  WEIGHT,
  WEIGHT_UNIT,
} from './anchor-record.ts';
import type { Basket } from './baskets.ts';
import type { LinkWeights } from './link-weights.ts';
import type { Nodes } from './nodes.ts';

export interface WeighedAnchor {
  /** The text is these bytes, from `start` to `end`. */
  bytes: Uint8Array;
  start: number;
  end: number;
  /** In `WEIGHT_UNIT`s. */
  weight: number;
  pages: number;
}

/** Turns tallies into weights. Every basket is summed before the anchors of any are listed. */
export class AnchorWeigher {
  /** Pairs of a site and a target that it links to throughout. */
  readonly siteWide = new TupleTable();
  readonly #nodes: Nodes;
  readonly #weights: LinkWeights;
  /** A count-min sketch of how many targets each text points at. */
  readonly #spread: Uint16Array;

  constructor(nodes: Nodes, weights: LinkWeights) {
    this.#nodes = nodes;
    this.#weights = weights;
    this.#spread = new Uint16Array(2 ** Math.max(20, Math.ceil(Math.log2(nodes.count * 16))));
  }

  /** Fills the basket's `anchors` from its `tallies`. */
  sum(basket: Basket): void {
    const words = mergeTallies(basket);
    const pairs = new TupleTable();
    const firsts: number[] = [];
    for (let at = 0; at < words.length; at += recordLength(words[at + TEXT_BYTES])) {
      const weight = this.#weighSite(words, at);
      const pages = words[at + IN_CONTENT] + words[at + IN_CHROME];
      if (words[at + TEXT_BYTES] === 0) continue;
      const pair = pairs.add(words[at + TARGET], words[at + TEXT_HASH], words[at + TEXT_HASH + 1]);
      if (pair === firsts.length) {
        firsts.push(at);
        words[at + WEIGHT] = words[at + PAGES] = 0;
      }
      words[firsts[pair] + WEIGHT] += weight;
      words[firsts[pair] + PAGES] += pages;
    }
    const mask = this.#spread.length - 1;
    for (const at of firsts) {
      const length = recordLength(words[at + TEXT_BYTES]);
      const to = basket.anchors.reserve(length);
      copyWords(words, at, basket.anchors.words, to, length);
      for (let row = 0; row < 2; row++) {
        const cell = words[at + TEXT_HASH + row] & mask;
        if (this.#spread[cell] < 0xffff) this.#spread[cell]++;
      }
    }
  }

  /** Loads a basket, and returns the way to list a target's anchors, the heaviest first. */
  load(basket: Basket): (target: number) => WeighedAnchor[] {
    const { genericTargets, lightestAnchor, anchorsPerTarget } = this.#weights;
    const words = basket.anchors.readAll();
    const bytes = new Uint8Array(words.buffer);
    const heads = new Uint32Array(basket.endDocId - basket.firstDocId);
    for (let at = 0; at < words.length; at += recordLength(words[at + TEXT_BYTES])) {
      words[at + NEXT] = heads[words[at + TARGET] - basket.firstDocId];
      heads[words[at + TARGET] - basket.firstDocId] = at + 1;
    }
    return (target) => {
      const anchors: WeighedAnchor[] = [];
      for (let at = heads[target - basket.firstDocId] - 1; at >= 0; at = words[at + NEXT] - 1) {
        const others = (this.#targetsOf(words, at) - 1) / genericTargets;
        const weight = Math.round(words[at + WEIGHT] / (1 + others * others));
        if (weight < lightestAnchor * WEIGHT_UNIT) continue;
        const start = 4 * (at + TEXT);
        const end = start + words[at + TEXT_BYTES];
        anchors.push({ bytes, start, end, weight, pages: words[at + PAGES] });
      }
      return anchors.sort(compareAnchors).slice(0, anchorsPerTarget);
    };
  }

  #weighSite(words: Uint32Array, at: number): number {
    const { siteWideShare, siteWidePages, navigationAnchor, repeatGain } = this.#weights;
    const site = words[at + SITE];
    let content = words[at + IN_CONTENT];
    let chrome = words[at + IN_CHROME];
    if (content + chrome >= Math.max(siteWidePages, siteWideShare * this.#nodes.siteSizes[site])) {
      this.siteWide.add(site, words[at + TARGET]);
      chrome += content;
      content = 0;
    }
    const weight = repeated(content, repeatGain) + navigationAnchor * repeated(chrome, repeatGain);
    return Math.round(weight * WEIGHT_UNIT);
  }

  #targetsOf(words: Uint32Array, at: number): number {
    const mask = this.#spread.length - 1;
    const [low, high] = [words[at + TEXT_HASH], words[at + TEXT_HASH + 1]];
    return Math.min(this.#spread[low & mask], this.#spread[high & mask]);
  }
}

const repeated = (pages: number, gain: number): number =>
  pages < 2 ? pages : 1 + gain * Math.log(pages);

/** One record for each target, text and site. */
function mergeTallies(basket: Basket): Uint32Array {
  const keys = new TupleTable();
  const places: number[] = [];
  let merged = new Uint32Array(1024);
  let used = 0;
  for (const words of basket.tallies.chunks()) {
    for (let at = 0, length = 0; at < words.length; at += length) {
      length = recordLength(words[at + TEXT_BYTES]);
      const hash = at + TEXT_HASH;
      const key = keys.add(words[at + TARGET], words[hash], words[hash + 1], words[at + SITE]);
      if (key < places.length) {
        merged[places[key] + IN_CONTENT] += words[at + IN_CONTENT];
        merged[places[key] + IN_CHROME] += words[at + IN_CHROME];
      } else {
        merged = grow(merged, used + length);
        copyWords(words, at, merged, used, length);
        places.push(used);
        used += length;
      }
    }
  }
  return merged.subarray(0, used);
}

/** For a few words, a loop is faster than making a view to copy from. */
function copyWords(from: Uint32Array, at: number, to: Uint32Array, place: number, n: number): void {
  for (let done = 0; done < n; done++) to[place + done] = from[at + done];
}

/** The heavier first, and then by text. */
function compareAnchors(a: WeighedAnchor, b: WeighedAnchor): number {
  if (a.weight !== b.weight) return b.weight - a.weight;
  const { bytes } = a;
  for (let i = a.start, j = b.start; i < a.end && j < b.end; i++, j++) {
    if (bytes[i] !== bytes[j]) return bytes[i] - bytes[j];
  }
  return a.end - a.start - (b.end - b.start);
}
