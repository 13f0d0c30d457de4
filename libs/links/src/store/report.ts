import type { LinkReport } from '@cooper/protos';
import type { LinkAnalysis } from '../analysis/link-analysis.ts';
import type { LinkStore } from './link-store.ts';

const MOST_ANCHORS = 10;

/** What is known of a docID. Its links and rank are as of the analysis. */
export function reportOn(
  { directory, database }: LinkStore,
  analysis: LinkAnalysis | undefined,
  docId: number,
): LinkReport {
  const urlOf = (other = 0): string => directory.firstListing(other)?.url ?? '';
  const listing = directory.firstListing(docId);
  const links = analysis?.describe(docId);
  const anchors = links?.anchors.toSorted((a, b) => b.pages - a.pages) ?? [];
  const original = links?.owner || links?.group;
  return {
    url: listing?.url ?? '',
    docId,
    source: listing?.source ?? 'SOURCE_UNSPECIFIED',
    referrer: urlOf(listing?.referrer),
    rank: links?.rank ?? 0,
    anchors: anchors.slice(0, MOST_ANCHORS).map(({ text, pages }) => ({ text, pages })),
    inlinks: links?.inlinks ?? 0,
    linkedFrom: links?.referrers.map((referrer) => urlOf(referrer)).sort() ?? [],
    duplicateOf: original === docId ? '' : urlOf(original),
    remark: database.read(docId)?.page.remark ?? '',
  };
}
