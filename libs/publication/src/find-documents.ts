import type { FindDocumentsRequest, FindDocumentsResponseInput } from '@cooper/protos';
import type { Catalog } from './catalog.ts';
import type { OpenSegment } from './open-segment.ts';

/** Counts the live documents at a URL or under a prefix, and lists a page of them. */
export function findDocuments(
  catalog: Catalog,
  { url, prefix, limit, after }: FindDocumentsRequest,
): FindDocumentsResponseInput {
  let count = 0;
  const candidates: { url: string; segment: OpenSegment; ordinal: number }[] = [];
  for (const segment of catalog.segments) {
    if (segment.files.unfetched) continue;
    const ordinals = segment.find(url, prefix);
    count += ordinals.length;
    const first = firstAfter(segment, ordinals, after);
    for (const ordinal of ordinals.slice(first, first + limit)) {
      candidates.push({ url: segment.index.url(ordinal), segment, ordinal });
    }
  }
  const listed = candidates.sort((a, b) => (a.url < b.url ? -1 : 1)).slice(0, limit);
  return {
    count,
    documents: listed.map(({ segment, ordinal }) => segment.index.describe(ordinal)),
    credentialsUsed: catalog.bookmarks.credentialsUsed,
  };
}

function firstAfter({ index }: OpenSegment, ordinals: number[], url: string): number {
  let [low, high] = [0, ordinals.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (index.url(ordinals[middle]) > url) high = middle;
    else low = middle + 1;
  }
  return low;
}
