import { type Listing, readUrlList } from '@cooper/docids';
import { isBanned } from '@cooper/repository';
import { Volume } from '@cooper/storage';
import { compilePatterns } from '@cooper/urls';
import { readCurrent } from '../database/links-log.ts';
import { PageState } from '../link-block.ts';
import type { DocumentLinks } from './analysis-format.ts';
import type { AnalysisTask } from './analysis-job.ts';
import { writeAnalysis } from './analysis-writer.ts';
import { AnchorWeigher, type WeighedAnchor } from './anchor-weigher.ts';
import { type Basket, Baskets } from './baskets.ts';
import { type Identities, identifyPages } from './duplicates.ts';
import { EdgeCollector } from './edge-collector.ts';
import { Nodes } from './nodes.ts';
import { PageSet } from './page-set.ts';
import { LinkGraph, pageRank } from './pagerank.ts';
import { Scratch } from './spool.ts';
import { tallyAnchors } from './tally-anchors.ts';

/** What one anchor takes while its basket is summed: its record, and its places in two tables. */
const BYTES_PER_ANCHOR = 200;
const TOP_PAGES = 100;

/**
 * Writes the ranks, anchors and duplicate groups of the current pages, in three passes over the
 * links database. Nothing in the outcome depends on docIDs or on the order in which pages came.
 * Throws `DamagedFileError` where an input is damaged.
 */
export function analyseLinks(task: AnalysisTask): void {
  const volume = new Volume(task.directories);
  const { rules, memoryBytes } = task;
  const excludes = compilePatterns(rules.exclude);
  const isBlocked = (url: string): boolean => isBanned(rules, url) || excludes(url) !== undefined;

  const entries = task.links.current.reduce((count, isCurrent) => count + isCurrent, 0);
  const pages = new PageSet(task.urls.lastDocId, entries);
  for (const block of readCurrent(volume, task.links)) pages.addBlock(block);
  pages.addUrls(readUrls(volume, task), isBlocked);
  const identities = identifyPages(pages);
  const nodes = new Nodes(pages, identities.owners);

  const scratch = new Scratch(volume, memoryBytes / 2);
  try {
    const baskets = new Baskets(scratch, pages.loads, memoryBytes / 2 / BYTES_PER_ANCHOR);
    for (const block of readCurrent(volume, task.links)) tallyAnchors(block, nodes, baskets);
    const weigher = new AnchorWeigher(nodes, rules.weights);
    for (const basket of baskets.all) weigher.sum(basket);

    const graph = new LinkGraph(nodes.count, scratch);
    const edges = new EdgeCollector(nodes, weigher.siteWide, graph, baskets);
    for (const block of readCurrent(volume, task.links)) edges.add(block);
    const ranks = pageRank(graph, rules.weights);

    const findings = { ...identities, nodes, ranks, weigher, inlinks: edges.inlinks };
    const findable = new Uint8Array(pages.size);
    writeAnalysis(volume, task.output, {
      docIds: pages.size,
      records: listRecords(task, findings, baskets, findable),
      unfetched: rules.indexUnfetched
        ? readUrls(volume, task, ({ docId, url }) => findable[docId] === 1 && !isBlocked(url))
        : [],
      top: topPages(findings),
      about: { epoch: task.epoch, stamp: task.stamp, pages: nodes.count },
    });
  } finally {
    scratch.close();
  }
}

interface Findings extends Identities {
  nodes: Nodes;
  /** By node. */
  ranks: Float64Array;
  weigher: AnchorWeigher;
  inlinks: Uint32Array;
}

function* readUrls(
  volume: Volume,
  { urls }: AnalysisTask,
  wanted: (listing: Listing) => boolean = () => true,
): Generator<Listing> {
  for (const { listings } of readUrlList(volume, urls.name, 0, urls.length)) {
    for (const listing of listings) if (listing.url !== '' && wanted(listing)) yield listing;
  }
}

/** Marks in `findable` the unfetched URLs that have anchor text. */
function* listRecords(
  { rules }: AnalysisTask,
  { nodes, ranks, weigher, inlinks, owners, groups, superseded }: Findings,
  baskets: Baskets,
  findable: Uint8Array,
): Generator<DocumentLinks<WeighedAnchor> | undefined> {
  const { pages } = nodes;
  for (const basket of baskets.all) {
    const anchorsOf = weigher.load(basket);
    const referrersOf = loadReferrers(basket);
    for (let docId = basket.firstDocId; docId < Math.min(basket.endDocId, pages.size); docId++) {
      const node = nodes.numbers[docId];
      const isIndexed = pages.states[docId] === PageState.indexed;
      if (node < 0 && !isIndexed && inlinks[docId] === 0) {
        yield undefined;
        continue;
      }
      const anchors = anchorsOf(docId);
      const isUnfetched = rules.indexUnfetched && pages.states[docId] === PageState.unfetched;
      if (isUnfetched && anchors.length > 0) findable[docId] = 1;
      // A result outside the graph gets the least that a page in it can have.
      const leastRank = isIndexed || isUnfetched ? 1 - rules.weights.damping : 0;
      yield {
        superseded: superseded[docId] === 1,
        owner: pages.isResult(docId) && owners[docId] !== docId ? owners[docId] : 0,
        group: groups[docId] || docId,
        rank: node < 0 ? leastRank : ranks[node],
        inlinks: inlinks[docId],
        referrers: referrersOf(docId),
        anchors,
      };
    }
  }
}

function loadReferrers({ referrers, firstDocId, endDocId }: Basket): (target: number) => number[] {
  const pairs = referrers.readAll();
  const heads = new Uint32Array(endDocId - firstDocId);
  // Each pair's target gives way to the place of that target's next referrer.
  for (let at = pairs.length - 2; at >= 0; at -= 2) {
    const slot = pairs[at] - firstDocId;
    pairs[at] = heads[slot];
    heads[slot] = at + 1;
  }
  return (target) => {
    const found = [];
    for (let at = heads[target - firstDocId]; at > 0; at = pairs[at - 1]) found.push(pairs[at]);
    return found;
  };
}

function topPages({ nodes: { pages, numbers }, ranks }: Findings): number[] {
  const byRank = (a: number, b: number): number =>
    ranks[numbers[b]] - ranks[numbers[a]] || pages.compare(a, b);
  let top: number[] = [];
  let last = 0;
  for (let docId = 1; docId < pages.size; docId++) {
    if (numbers[docId] < 0 || !pages.isResult(docId)) continue;
    if (last !== 0 && byRank(docId, last) > 0) continue;
    if (top.push(docId) < 2 * TOP_PAGES) continue;
    top = top.sort(byRank).slice(0, TOP_PAGES);
    last = top[TOP_PAGES - 1];
  }
  return top.sort(byRank).slice(0, TOP_PAGES);
}
