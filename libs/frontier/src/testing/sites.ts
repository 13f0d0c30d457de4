import type { Lease } from '@cooper/protos';

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string;
  latencyMs?: number;
}

/** A string is a page of HTML, and undefined a 404. A throw is a broken connection. */
export type Web = (url: string, lease: Lease) => Answer | string | undefined;

export const html = (text: string, links: string[] = []): string =>
  `<p>${text}</p>${links.map((href) => `<a href="${href}"></a>`).join('')}`;

export const redirect = (status: number, location: string): Answer => ({
  status,
  headers: { location },
});

export const range = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

export const SITE = 'https://site.test';

/** A site at `SITE`, by path. The pages may be changed while it is crawled. */
export const siteOf =
  (pages: Record<string, Answer | string | undefined>): Web =>
  (url) =>
    url.startsWith(SITE) ? pages[url.slice(SITE.length)] : undefined;

/** A home page and so many pages that it links to, `/p0` onward. */
export function pagesOf(count: number): Record<string, Answer | string | undefined> {
  const paths = range(count).map((n) => `/p${n}`);
  const pages = paths.map((path) => [path, html(`About ${path}`)]);
  return { '/': html('Home', paths), ...Object.fromEntries(pages) };
}

export const at = (...paths: string[]): string[] => paths.map((path) => SITE + path).sort();
