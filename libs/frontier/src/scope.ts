import type { Config } from '@cooper/config';
import type { Order } from '@cooper/protos';
import { findBan } from '@cooper/repository';
import { compilePatterns, originOf, type UrlMatcher } from '@cooper/urls';
import type { Verdict } from './url-row.ts';

export type Settings = Config['crawl'];

const FILE_NAME = /\.(?:[sx]?html?|php|aspx?|jsp|cgi|cfm|md|txt|pdf|xml|gz)$/i;

const withoutQuery = (url: string): string => url.split('?', 1)[0];

export const folderOf = (url: string): string => new URL('.', url).href;

/** Whether only its links can tell if a URL such as `/docs` is a section or a page. */
export function mayBeSection(url: string): boolean {
  const path = withoutQuery(url);
  return !path.endsWith('/') && !FILE_NAME.test(path);
}

/**
 * The areas that a seed covers at first. An area is a prefix that ends in `/`, or in `?` for one
 * path with or without a query.
 */
export function areasOf(seed: string): string[] {
  const path = withoutQuery(seed);
  return mayBeSection(seed) ? [`${path}/`, `${path}?`] : [folderOf(seed)];
}

/** Whether `to` is the same site as `from`, but perhaps for `www.` and the scheme. */
export function isTwin(from: string, to: string): boolean {
  const [a, b] = [new URL(from), new URL(to)];
  if (a.hostname.replace(/^www\./, '') !== b.hostname.replace(/^www\./, '')) return false;
  // A site on a port of its own has another one for TLS.
  return a.port === b.port || (a.port !== '' && a.protocol === 'http:' && b.protocol === 'https:');
}

/** Which URLs the operator wants crawled. */
export class Scope {
  /** By origin, the widest first. */
  readonly #areas = new Map<string, string[]>();
  readonly #named: Set<string>;
  readonly #included: UrlMatcher;
  readonly #includedAnywhere: UrlMatcher;
  readonly #excluded: UrlMatcher;

  constructor(
    readonly settings: Settings,
    areas: Iterable<string>,
    readonly bans: Order[] = [],
  ) {
    for (const area of areas) this.add(area);
    const absolute = settings.include.filter((pattern) => /^\s*(https?|\*):\/\//i.test(pattern));
    const named = [...absolute, ...settings.allowPrivate, ...settings.sites.map((s) => s.origin)];
    this.#named = new Set(named.flatMap((url) => URL.parse(url)?.origin ?? []));
    this.#included = compilePatterns(settings.include);
    this.#includedAnywhere = compilePatterns(absolute);
    this.#excluded = compilePatterns(settings.exclude);
  }

  add(area: string): void {
    const origin = originOf(area);
    const areas = [...(this.#areas.get(origin) ?? []), area];
    this.#areas.set(
      origin,
      areas.sort((a, b) => a.length - b.length),
    );
  }

  hasSeedOn(origin: string): boolean {
    return this.#areas.has(origin);
  }

  /** Whether the operator named an origin, so that it may have a private address. */
  isNamed(origin: string): boolean {
    return this.#areas.has(origin) || this.#named.has(origin);
  }

  areaOf(url: string): string | undefined {
    const asked = `${url}?`;
    return this.#areas.get(originOf(url))?.find((area) => asked.startsWith(area));
  }

  /** The prefix of the pages that stand or fall with this one. */
  siteOf(url: string): string {
    return this.areaOf(url)?.replace(/\?$/, '/') ?? `${originOf(url)}/`;
  }

  /** Whether a seed or a pattern covers a URL. A pattern with no host holds on the seeds' hosts. */
  covers(url: string): boolean {
    if (this.areaOf(url) !== undefined) return true;
    const included = this.hasSeedOn(originOf(url)) ? this.#included : this.#includedAnywhere;
    return included(url) !== undefined;
  }

  /** Whether a link to a URL is followed, were there no bans, exclusions or limits. */
  reaches(url: string): boolean {
    return (this.settings.openWeb && this.#areas.size > 0) || this.covers(url);
  }

  /** Why a page is not to be crawled, or undefined where it is. */
  refusal(url: string, depth: number): Verdict | undefined {
    const { maxDepth } = this.settings;
    const forbidden = this.#prohibition(url);
    if (forbidden !== undefined) return forbidden;
    if (!this.reaches(url)) {
      const areas = this.#areas.get(originOf(url))?.filter((area) => area.endsWith('/'));
      const detail = areas ? `not under ${areas.slice(0, 3).join(' or ')}` : 'no seed on its host';
      return { outcome: 'out of scope', detail };
    }
    if (depth <= maxDepth) return undefined;
    return { outcome: 'too deep', detail: `more than ${maxDepth} links from a seed` };
  }

  /** The same for a sitemap, which may lie anywhere. */
  sitemapRefusal(url: string, owner: string): Verdict | undefined {
    if (this.hasSeedOn(owner)) return this.#prohibition(url);
    return { outcome: 'out of scope', detail: `no seed on ${owner}` };
  }

  #prohibition(url: string): Verdict | undefined {
    const ban = findBan(this, url);
    if (ban !== undefined) return { outcome: 'removed', detail: ban.url };
    const pattern = this.#excluded(url);
    return pattern === undefined ? undefined : { outcome: 'excluded', detail: pattern };
  }
}
