import { compareHits, type Hit } from '@cooper/ranking';

/** Keeps the first `perSite` hits of each site. Zero keeps all. */
function cutBySite<H extends Hit>(hits: H[], perSite: number): H[] {
  if (perSite === 0) return hits;
  const seen = new Map<string, number>();
  return hits.filter(({ site }) => {
    const count = (seen.get(site) ?? 0) + 1;
    seen.set(site, count);
    return count <= perSite;
  });
}

/** Keeps the first hit of each group of duplicates. */
export function foldDuplicates<H extends Hit>(hits: H[]): H[] {
  const seen = new Set<number>();
  return hits.filter(({ group }) => !seen.has(group) && seen.add(group));
}

/**
 * Merges what the shards found into the order that a person sees: the best `perSite` of every
 * site, then all the rest, each part by score. Nothing is left out, and the order does not depend
 * on how many hits were asked for, which is what keeps paging exact.
 */
export function clusterBySite<H extends Hit>(leaders: H[], hits: H[], perSite: number): H[] {
  const first = cutBySite(foldDuplicates(leaders.toSorted(compareHits)), perSite);
  return foldDuplicates([...first, ...hits.toSorted(compareHits)]);
}
