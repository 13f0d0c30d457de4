import { compareHits, type Hit } from '@cooper/ranking';

/** Keeps the first `most` hits of each kind. */
function cutBy<H extends Hit>(hits: H[], most: number, kindOf: (hit: Hit) => string | number): H[] {
  const seen = new Map<string | number, number>();
  return hits.filter((hit) => {
    const kind = kindOf(hit);
    const count = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, count);
    return count <= most;
  });
}

/** Keeps the first hit of each group of duplicates. */
export function foldDuplicates<H extends Hit>(hits: H[]): H[] {
  return cutBy(hits, 1, ({ group }) => group);
}

/** Makes the leaders of several shards what one shard would have found. */
export function mergeLeaders<H extends Hit>(leaders: H[], perSite: number, limit: number): H[] {
  const distinct = cutBy(leaders.toSorted(compareHits), 1, ({ site, group }) => `${group} ${site}`);
  return cutBy(distinct, perSite, ({ site }) => site).slice(0, limit);
}
