import { lowestBit } from '@cooper/barrels';
import type { SegmentView } from '../segment-view.ts';
import { bitCount } from './bitmap.ts';
import type { Matcher } from './matcher.ts';

/** Beyond this many matches, duplicates among them are estimated. */
const EXACT_MATCHES = 2000;

export interface Tally {
  total: number;
  exact: boolean;
  sites: Map<string, number>;
}

/** By the low bits of a group: whether it may have a follower among the matches. Most have none. */
const mayRepeat = new Uint8Array(1 << 14);
const slotOf = (group: number): number => group & (mayRepeat.length - 1);

/** Counts matches, each duplicate group once in all and once for each site. */
export function tally(views: SegmentView[], matchers: Matcher[], countSites: boolean): Tally {
  const sites = new Map<string, number>();
  let total = 0;
  let followers = 0;
  matchers.forEach(({ pages, stripes, stripeCount, count }, segment) => {
    const following = views[segment].followers;
    total += count;
    for (let i = 0; i < stripeCount; i++)
      followers += bitCount(pages[stripes[i]] & following[stripes[i]]);
  });
  if (!countSites && (followers === 0 || total > EXACT_MATCHES))
    return { total: total - followers, exact: followers === 0, sites };

  mayRepeat.fill(0);
  matchers.forEach((matcher, segment) => {
    const { links, followers: following } = views[segment];
    forEachMatch(matcher, following, (page) => (mayRepeat[slotOf(links.groups[page])] = 1));
  });
  /** By such a group: the sites that it has been counted for. */
  const groups = new Map<number, string[]>();
  matchers.forEach((matcher, segment) => {
    const { core, links } = views[segment];
    const byOrigin = new Int32Array(countSites ? core.sites.length : 0);
    forEachMatch(matcher, matcher.pages, (page) => {
      const group = links.groups[page];
      if (mayRepeat[slotOf(group)]) {
        const site = core.sites[core.origins[page]];
        const seenAt = groups.get(group);
        if (seenAt) total--;
        if (seenAt?.includes(site)) return;
        if (seenAt) seenAt.push(site);
        else groups.set(group, [site]);
      }
      if (countSites) byOrigin[core.origins[page]]++;
    });
    byOrigin.forEach((count, origin) => {
      if (count > 0) sites.set(core.sites[origin], (sites.get(core.sites[origin]) ?? 0) + count);
    });
  });
  return { total, exact: true, sites };
}

function forEachMatch(
  { pages, stripes, stripeCount }: Matcher,
  among: Int32Array,
  visit: (page: number) => unknown,
): void {
  for (let i = 0; i < stripeCount; i++) {
    const stripe = stripes[i];
    for (let rest = pages[stripe] & among[stripe]; rest !== 0; rest &= rest - 1)
      visit((stripe << 5) + lowestBit(rest));
  }
}
