import { DocumentIndex } from '@cooper/barrels';
import { UserError } from '@cooper/config';
import type { Manifest } from '@cooper/manifest';
import type { Volume } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import type { JudgedQuery } from './judged-queries.ts';

const ABSOLUTE = /^https?:\/\//i;
const ANY_ROOT = 'http://site/';

/** A folder and its index page are one page. */
export function pageKey(url: string): string {
  return url.replace(/\/index\.html?$/, '/');
}

function resolve(page: string, root: string): string {
  const href = ABSOLUTE.test(page) ? page : `./${page.replace(/^\//, '')}`;
  return pageKey(normaliseUrl(href, root) ?? page);
}

export function indexedUrls(volume: Volume, manifest: Manifest): Set<string> {
  const urls = new Set<string>();
  for (const segment of manifest.segments) {
    const documents = DocumentIndex.open(volume, segment.documents);
    for (let ordinal = 0; ordinal < documents.count; ordinal++)
      urls.add(pageKey(documents.url(ordinal)));
    documents.close();
  }
  return urls;
}

/** The folder under which the most of these paths are indexed. Of equals, the shortest. */
function findRoot(pages: string[], urls: Set<string>): string | undefined {
  const paths = new Set(pages.map((page) => resolve(page, ANY_ROOT).slice(ANY_ROOT.length)));
  const votes = new Map<string, number>();
  for (const url of urls) {
    for (
      let end = url.indexOf('/', 'https://'.length) + 1;
      end > 0;
      end = url.indexOf('/', end) + 1
    ) {
      if (paths.has(url.slice(end)))
        votes.set(url.slice(0, end), (votes.get(url.slice(0, end)) ?? 0) + 1);
    }
  }
  return [...votes].sort(([a, forA], [b, forB]) => forB - forA || a.length - b.length)[0]?.[0];
}

export interface LocatedQueries {
  /** With every page as the `pageKey` of a whole URL. */
  queries: JudgedQuery[];
  /** What paths were taken to be relative to. Empty where there were none. */
  baseUrl: string;
  /** Right pages that are not indexed, and so count as never found. */
  missing: string[];
}

/** Makes judged pages whole URLs. Throws a `UserError` where no site has any of the paths. */
export function locatePages(
  judged: JudgedQuery[],
  urls: Set<string>,
  givenBase?: string,
): LocatedQueries {
  const paths = judged.flatMap(({ right }) => right).filter((page) => !ABSOLUTE.test(page));
  const found =
    givenBase === undefined ? findRoot(paths, urls) : normaliseUrl(givenBase.replace(/\/?$/, '/'));
  if (givenBase !== undefined && !found)
    throw new UserError(`--base-url is not an http or https URL: ${givenBase}`);
  if (paths.length > 0 && !found)
    throw new UserError(`None of the judged pages is in the index, such as ${paths[0]}`);

  const locate = (pages: string[]): string[] => [
    ...new Set(pages.map((page) => resolve(page, found ?? ANY_ROOT))),
  ];
  const queries = judged.map(({ query, right, wrong }) => ({
    query,
    right: locate(right),
    wrong: locate(wrong),
  }));
  const missing = new Set(queries.flatMap(({ right }) => right).filter((url) => !urls.has(url)));
  return { queries, baseUrl: found ?? '', missing: [...missing] };
}
