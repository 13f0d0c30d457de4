import type { Sighting } from '@cooper/protos';

export const State = {
  /** Not to be fetched. The outcome says why. */
  parked: 0,
  /** In its host's queue, or leased. */
  queued: 1,
  /** Awaiting a retry at `due`. */
  retrying: 2,
  /** Awaiting its next scheduled visit at `due`. */
  resting: 3,
} as const;
export type State = (typeof State)[keyof typeof State];

/** How a URL's last visit ended, or why it has none, in the words that operators see. */
export const OUTCOMES = [
  'waiting',
  'stored',
  'unchanged',
  'sitemap',
  'moved',
  'redirected',
  'not found',
  'access denied',
  'failed',
  'unreadable',
  'blocked by robots.txt',
  'private address',
  'out of scope',
  'excluded',
  'removed',
  'too deep',
  'over budget',
  'trap',
] as const;

export interface Verdict {
  outcome: (typeof OUTCOMES)[number];
  detail: string;
}

/** A row of the `urls` table. Times are milliseconds since the Unix epoch. */
export interface UrlRow extends Verdict {
  id: number;
  url: string;
  /** For a sitemap, the origin that it was named by. Empty for a page. */
  sitemapOf: string;
  host: number;
  /** Zero until resolved, negated while it must be resolved again, and null for a sitemap. */
  docId: number | null;
  source: Sighting['source'];
  /** The docID of the page that first named it. */
  referrer: number;
  depth: number;
  /** The seed that it is, or that redirects to it. Empty for none. */
  seed: string;
  /** Redirects followed to reach it. */
  hops: number;
  /** The URLs with which it may form a trap. Empty for none. */
  family: string;
  /** The lowest is fetched first. */
  priority: number;
  state: State;
  due: number;
  httpStatus: number;
  /** Failures in a row. */
  attempts: number;
  visited: number;
  /** The time between visits. Zero before the first. */
  interval: number;
  /** The date that a sitemap gave it. */
  modified: number;
  /** 1 where the index holds the page, or may. */
  served: 0 | 1;
  etag: string;
  lastModified: string;
  checksum: string;
  likeness: string;
  /** 1 where the stored copy may be lost, so that the next visit stores the page in any case. */
  refetch: 0 | 1;
}

/** The marks of a page with no stored copy to compare with. */
export const NO_MARKS = { etag: '', lastModified: '', checksum: '', likeness: '' };

/** The priority of seeds, sitemaps and visits that were asked for. */
export const URGENT = -10_000;
/** Retries and scheduled revisits go before new pages, or an endless crawl would make none. */
export const TIMELY = -5000;
/** A pass over all known pages waits for new ones, so that a stopped crawl resumes where it was. */
export const RECRAWL = 0;

/** Better-linked pages first, and of those the nearest to a seed. */
export function priorityOf(inlinks: number, depth: number): number {
  return Math.min(depth, 63) - 64 * (1 + Math.floor(Math.log2(Math.max(1, inlinks))));
}

export const isRedirect = ({ outcome }: Verdict): boolean =>
  outcome === 'moved' || outcome === 'redirected';

export const isDue = ({ state }: UrlRow): boolean =>
  state === State.queued || state === State.retrying;

/** Outcomes that are no cause for complaint. */
export const FRUITFUL = ['waiting', 'stored', 'unchanged', 'sitemap'];

export const isFruitful = ({ outcome }: Verdict): boolean => FRUITFUL.includes(outcome);
