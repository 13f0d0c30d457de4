import type { SegmentView } from '../segment-view.ts';

/** A ranked page, as plain data. */
export interface Hit {
  /** Its segment's place in the manifest. */
  segment: number;
  ordinal: number;
  docId: number;
  url: string;
  /** The host, with its port where that is not the default. */
  site: string;
  /** The same for pages that are duplicates of one another. */
  group: number;
  score: number;
}

/** Best first. Ties break by URL. */
export function compareHits(a: Hit, b: Hit): number {
  return b.score - a.score || (a.url < b.url ? -1 : Number(a.url > b.url));
}

/** The best hits so far, sorted. */
class Best {
  readonly hits: Hit[] = [];
  /** A page that scores less cannot enter. */
  threshold = -Infinity;
  readonly #limit: number;
  readonly #compare: (a: Hit, b: Hit) => number;

  constructor(limit: number, compare: (a: Hit, b: Hit) => number) {
    this.#limit = limit;
    this.#compare = compare;
  }

  /**
   * Keeps one hit of each group, which it need not look for unless the group is `known`. Returns the
   * hit that lost: this one, the one it displaced, or none.
   */
  offer(hit: Hit, known: boolean): Hit | undefined {
    return this.contest(
      hit,
      known ? this.hits.find(({ group }) => group === hit.group) : undefined,
    );
  }

  /** Sets the hit against a rival in the list or, with none, against the last of a full list. */
  contest(hit: Hit, rival: Hit | undefined): Hit | undefined {
    const { hits } = this;
    const loser = rival ?? (hits.length === this.#limit ? hits[hits.length - 1] : undefined);
    if (loser && this.#compare(loser, hit) < 0) return hit;
    const vacant = loser ? hits.lastIndexOf(loser) : hits.length;
    let place = 0;
    for (let end = vacant; place < end;) {
      const middle = (place + end) >> 1;
      if (this.#compare(hits[middle], hit) < 0) place = middle + 1;
      else end = middle;
    }
    for (let at = vacant; at > place; at--) hits[at] = hits[at - 1];
    hits[place] = hit;
    if (hits.length === this.#limit) this.threshold = hits[hits.length - 1].score;
    return loser;
  }
}

/** Keeps the best hits, one for each duplicate group, and the best once each site is cut to a few. */
export class TopHits {
  readonly #views: SegmentView[];
  readonly #best: Best;
  readonly #leaders: Best;
  readonly #perSite: number;
  readonly #sites = new Map<string, Best>();
  /** Of all the pages offered. */
  readonly #groups = new Set<number>();

  /** A `perSite` of zero keeps no leaders. */
  constructor(views: SegmentView[], limit: number, perSite: number) {
    this.#views = views;
    this.#perSite = perSite;
    this.#best = new Best(limit, this.#compare);
    this.#leaders = new Best(limit, this.#compare);
  }

  get hits(): Hit[] {
    return this.#best.hits.map(this.#locate);
  }

  get leaders(): Hit[] {
    return this.#leaders.hits.map(this.#locate);
  }

  /** The least score that can change either list. */
  get lowestThreshold(): number {
    return Math.min(this.#best.threshold, this.#perSite > 0 ? this.#leaders.threshold : Infinity);
  }

  /** A page of any site that scores this much changes them. */
  get highestThreshold(): number {
    return this.#best.threshold;
  }

  /** The least score that can change either list for a page of this site. */
  threshold(site: string): number {
    const { threshold } = this.#best;
    if (this.#perSite === 0) return threshold;
    const own = this.#sites.get(site)?.threshold ?? -Infinity;
    return Math.min(threshold, Math.max(this.#leaders.threshold, own));
  }

  offer(segment: number, ordinal: number, site: string, score: number): void {
    const { documents, links } = this.#views[segment];
    const hit = {
      segment,
      ordinal,
      docId: documents.docIds[ordinal],
      url: '',
      site,
      group: links.groups[ordinal],
      score,
    };
    const known = this.#groups.has(hit.group);
    this.#groups.add(hit.group);
    if (score >= this.#best.threshold) this.#best.offer(hit, known);
    if (this.#perSite === 0) return;
    let own = this.#sites.get(site);
    if (!own) this.#sites.set(site, (own = new Best(this.#perSite, this.#compare)));
    const loser = own.offer(hit, known);
    if (loser === hit) return;
    this.#leaders.contest(hit, loser && this.#leaders.hits.includes(loser) ? loser : undefined);
  }

  readonly #locate = (hit: Hit): Hit => {
    hit.url ||= this.#views[hit.segment].documents.url(hit.ordinal);
    return hit;
  };

  /** As `compareHits`, reading URLs only where it must. */
  readonly #compare = (a: Hit, b: Hit): number => {
    if (a.score !== b.score) return b.score - a.score;
    if (a.segment !== b.segment) return compareHits(this.#locate(a), this.#locate(b));
    const ranks = this.#views[a.segment].documents.column('urlRank');
    return ranks[a.ordinal] - ranks[b.ordinal];
  };
}
