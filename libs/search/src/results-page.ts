import type { SearchResult, SiteCount } from '@cooper/protos';
import { foldDuplicates } from './clustering.ts';
import type { Tier } from './plan.ts';
import type { ShardSet } from './shard-set.ts';

const MAX_SITE_COUNTS = 100;

export interface ResultsPage {
  results: SearchResult[];
  total: number;
  totalExact: boolean;
  hasMore: boolean;
  sites: SiteCount[];
}

function sumSites(tiers: Tier[]): SiteCount[] {
  const counts = new Map<string, number>();
  for (const { sites } of tiers) {
    for (const { site, count } of sites) counts.set(site, (counts.get(site) ?? 0) + count);
  }
  return [...counts]
    .map(([site, count]) => ({ site, count }))
    .sort((a, b) => b.count - a.count || (a.site < b.site ? -1 : 1))
    .slice(0, MAX_SITE_COUNTS);
}

/** Cuts one page out of the tiers, and fetches titles and snippets for its results alone. */
export async function describePage(
  tiers: Tier[],
  { from, to, explain }: { from: number; to: number; explain: boolean },
  shards: ShardSet,
): Promise<ResultsPage> {
  const ranked = tiers.length === 1 ? tiers[0].hits : tiers.flatMap(({ hits }) => hits);
  // A full match may have a near-duplicate among the partial ones.
  const hits = tiers.length === 1 ? ranked : foldDuplicates(ranked);
  const shown = new Set(hits.slice(from, to));
  const results: SearchResult[] = [];
  for (const tier of tiers) {
    const own = tier.hits.filter((hit) => shown.has(hit));
    if (own.length === 0) continue;
    for (const result of await shards.describe(tier.query, own, explain)) {
      result.relaxed = tier.relaxed;
      results.push(result);
    }
  }
  return {
    results,
    total: tiers.reduce((sum, { total }) => sum + total, hits.length - ranked.length),
    totalExact: tiers.every(({ totalExact }) => totalExact),
    hasMore: hits.length > to,
    sites: sumSites(tiers),
  };
}
