import { anchorOf, kindOf, type LinkBlock, LinkKind, textStarts } from '../link-block.ts';
import {
  IN_CHROME,
  IN_CONTENT,
  recordLength,
  SITE,
  TARGET,
  TEXT,
  TEXT_BYTES,
  TEXT_HASH,
} from './anchor-record.ts';
import type { Baskets } from './baskets.ts';
import { hashBytes } from './hash.ts';
import type { Nodes } from './nodes.ts';

/** Counts the pages of a block that use each anchor, and deals the counts out by target. */
export function tallyAnchors(block: LinkBlock, nodes: Nodes, baskets: Baskets): void {
  const { docIds, anchors, texts } = block;
  const count = anchors.length / 2;
  const starts = textStarts(texts);
  const hashes = new Uint32Array(2 * starts.length);
  for (let text = 0; text + 1 < starts.length; text++) {
    hashBytes(texts, starts[text], starts[text + 1] - 1, hashes, 2 * text);
  }
  const targets = new Uint32Array(count);
  for (let anchor = 0; anchor < count; anchor++) {
    targets[anchor] = nodes.owners[docIds[anchors[2 * anchor]]];
  }
  const sites = new Uint32Array(count);
  /** Two for each anchor, by `LinkKind`. */
  const uses = new Uint32Array(2 * count);

  const deal = (anchor: number): void => {
    if (uses[2 * anchor] + uses[2 * anchor + 1] === 0) return;
    const text = anchors[2 * anchor + 1];
    const start = starts[text];
    const length = starts[text + 1] - 1 - start;
    const spool = baskets.of(targets[anchor]).tallies;
    const at = spool.reserve(recordLength(length));
    const { words, bytes } = spool;
    words[at + TARGET] = targets[anchor];
    words[at + TEXT_HASH] = hashes[2 * text];
    words[at + TEXT_HASH + 1] = hashes[2 * text + 1];
    words[at + TEXT_BYTES] = length;
    words[at + SITE] = sites[anchor];
    words[at + IN_CONTENT] = uses[2 * anchor + LinkKind.content];
    words[at + IN_CHROME] = uses[2 * anchor + LinkKind.chrome];
    for (let done = 0, to = 4 * (at + TEXT); done < length; done++) {
      bytes[to + done] = texts[start + done];
    }
    uses[2 * anchor] = uses[2 * anchor + 1] = 0;
  };

  for (const { url, links } of block.pages) {
    const docId = docIds[url];
    if (nodes.numbers[docId] < 0) continue;
    const site = nodes.pages.sites[docId];
    for (let at = 0; at < links.length; at++) {
      const anchor = anchorOf(links[at]);
      const kind = kindOf(links[at]);
      if (kind === LinkKind.nofollow || targets[anchor] === docId) continue;
      if (sites[anchor] !== site) deal(anchor);
      sites[anchor] = site;
      uses[2 * anchor + kind]++;
    }
  }
  for (let anchor = 0; anchor < count; anchor++) deal(anchor);
}
