import type { LinkWeights } from './link-weights.ts';
import { type Scratch, Spool } from './spool.ts';

/** The weight of an ordinary link, in the whole units that edges are weighed in. */
const FULL = 128;
const MAX_ITERATIONS = 200;

/**
 * The edges between nodes, on disk past the memory budget. Each source's record is its number, its
 * counts of ordinary and of navigation edges, and the targets of both.
 */
export class LinkGraph {
  readonly nodes: number;
  readonly #edges: Spool;

  constructor(nodes: number, scratch: Scratch) {
    this.nodes = nodes;
    this.#edges = new Spool(scratch);
  }

  /** Once for a source at most. */
  add(source: number, ordinary: number[], navigation: number[]): void {
    if (ordinary.length + navigation.length === 0) return;
    let at = this.#edges.reserve(3 + ordinary.length + navigation.length);
    const { words } = this.#edges;
    words[at++] = source;
    words[at++] = ordinary.length;
    words[at++] = navigation.length;
    for (const target of ordinary) words[at++] = target;
    for (const target of navigation) words[at++] = target;
  }

  chunks(): Iterable<Uint32Array> {
    return this.#edges.chunks();
  }
}

/**
 * PageRank by power iteration, with a mean of 1. A page splits its rank among its edges by weight.
 * What it does not pass on, because it is dangling or its edges together weigh less than one
 * ordinary link, is shared by all pages.
 *
 * Ranks are whole numbers meanwhile, so every sum is exact and the order of nodes cannot matter.
 */
export function pageRank(
  graph: LinkGraph,
  weights: Pick<LinkWeights, 'damping' | 'tolerance' | 'navigationRank'>,
): Float64Array {
  const { nodes } = graph;
  const mean = 2 ** (52 - Math.ceil(Math.log2(nodes + 1)));
  const light = Math.round(weights.navigationRank * FULL);
  let ranks = new Float64Array(nodes).fill(mean);
  let next = new Float64Array(nodes);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    let passed = 0;
    for (const edges of graph.chunks()) passed += pass(edges, ranks, next, weights.damping, light);
    const shared = Math.floor((nodes * mean - passed) / nodes);
    let change = 0;
    for (let node = 0; node < nodes; node++)
      change += Math.abs((next[node] += shared) - ranks[node]);
    [ranks, next] = [next, ranks.fill(0)];
    if (change <= weights.tolerance * nodes * mean) break;
  }
  return ranks.map((rank) => rank / mean);
}

/** Adds to `next` what some sources pass on, and returns its sum. */
function pass(
  edges: Uint32Array,
  ranks: Float64Array,
  next: Float64Array,
  damping: number,
  light: number,
): number {
  let passed = 0;
  for (let at = 0; at < edges.length;) {
    const rank = ranks[edges[at++]];
    const ordinary = edges[at++];
    const navigation = edges[at++];
    const weight = ordinary * FULL + navigation * light;
    const unit = Math.floor((damping * rank) / Math.max(weight, FULL));
    for (const end = at + ordinary; at < end; at++) next[edges[at]] += unit * FULL;
    for (const end = at + navigation; at < end; at++) next[edges[at]] += unit * light;
    passed += unit * weight;
  }
  return passed;
}
