import { anchorOf, hasContent, kindOf, type LinkBlock, LinkKind } from '../link-block.ts';
import type { TupleTable } from '../tuple-table.ts';
import type { Baskets } from './baskets.ts';
import type { Nodes } from './nodes.ts';
import type { LinkGraph } from './pagerank.ts';

/** How many of the pages that link to a URL are remembered. */
const MAX_REFERRERS = 10;

/** Turns links into the edges of the graph, and notes which pages link to each URL. */
export class EdgeCollector {
  /** By docID: how many pages link to it, nofollow or not. */
  readonly inlinks: Uint32Array;
  readonly #lastReferrers: Uint32Array;
  /** By node: the last source with an edge to it, plus one. */
  readonly #lastSources: Uint32Array;

  constructor(
    private readonly nodes: Nodes,
    private readonly siteWide: TupleTable,
    private readonly graph: LinkGraph,
    private readonly baskets: Baskets,
  ) {
    this.inlinks = new Uint32Array(nodes.pages.size);
    this.#lastReferrers = new Uint32Array(nodes.pages.size);
    this.#lastSources = new Uint32Array(nodes.count);
  }

  add({ docIds, anchors, pages }: LinkBlock): void {
    const { owners, numbers } = this.nodes;
    const { states, sites } = this.nodes.pages;
    for (const { url, links } of pages) {
      const docId = docIds[url];
      if (!hasContent(states[docId])) continue;
      const ordinary: number[] = [];
      const navigation: number[] = [];
      for (let at = 0; at < links.length; at++) {
        const named = docIds[anchors[2 * anchorOf(links[at])]];
        const target = owners[named];
        if (named !== target) this.#refer(named, docId);
        if (target === owners[docId]) continue;
        this.#refer(target, docId);
        const kind = kindOf(links[at]);
        if (kind === LinkKind.nofollow || numbers[target] < 0) continue;
        const isOrdinary = kind === LinkKind.content && !this.siteWide.has(sites[docId], target);
        (isOrdinary ? ordinary : navigation).push(numbers[target]);
      }
      const source = numbers[docId];
      if (source < 0) continue;
      this.graph.add(source, this.#unseen(ordinary, source), this.#unseen(navigation, source));
    }
  }

  /** Leaves out the targets to which the source already has an edge. */
  #unseen(targets: number[], source: number): number[] {
    let kept = 0;
    for (const target of targets) {
      if (this.#lastSources[target] !== source + 1) targets[kept++] = target;
      this.#lastSources[target] = source + 1;
    }
    targets.length = kept;
    return targets;
  }

  #refer(target: number, referrer: number): void {
    if (this.#lastReferrers[target] === referrer) return;
    this.#lastReferrers[target] = referrer;
    if (++this.inlinks[target] > MAX_REFERRERS) return;
    const { referrers } = this.baskets.of(target);
    const at = referrers.reserve(2);
    referrers.words[at] = target;
    referrers.words[at + 1] = referrer;
  }
}
