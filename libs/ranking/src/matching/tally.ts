import type { SegmentView } from '../segment-view.ts';
import { next } from './bitmap.ts';
import type { Matcher } from './matcher.ts';

/** Beyond this many matches, duplicates among them are estimated. */
const EXACT_MATCHES = 2000;

export interface Tally {
  total: number;
  exact: boolean;
  sites: Map<string, number>;
}

/** Counts matches, each duplicate group once in all and once for each site. */
export function tally(views: SegmentView[], matchers: Matcher[], countSites: boolean): Tally {
  const sites = new Map<string, number>();
  const matches = matchers.reduce((sum, { count }) => sum + count, 0);
  const groups = new Map<number, string[]>();
  const thorough = countSites || matches <= EXACT_MATCHES;
  let followers = 0;
  matchers.forEach(({ pages, count }, segment) => {
    const view = views[segment];
    for (let i = 0; count > 0 && i < pages.length; i++) {
      for (let bits = pages[i] & view.followers[i]; bits !== 0; bits &= bits - 1) {
        followers++;
        if (thorough) groups.set(view.links.groups[(i << 5) + 31 - Math.clz32(bits & -bits)], []);
      }
    }
  });
  if (!thorough || (followers === 0 && !countSites))
    return { total: matches - followers, exact: followers === 0, sites };

  let total = 0;
  matchers.forEach(({ pages }, segment) => {
    const { core, documents, links } = views[segment];
    const origins = documents.column('origin');
    for (let page = next(pages, 0); page >= 0; page = next(pages, page + 1)) {
      const site = core.sites[origins[page]];
      const seenAt = groups.get(links.groups[page]);
      if (!seenAt?.length) total++;
      if (seenAt?.includes(site)) continue;
      seenAt?.push(site);
      if (countSites) sites.set(site, (sites.get(site) ?? 0) + 1);
    }
  });
  return { total, exact: true, sites };
}
