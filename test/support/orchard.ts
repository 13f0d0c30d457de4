import { page, type Pages } from './site.ts';

/** `count` distinct pages in a tree of fan-out four. All say "orchard", and every third "pear". */
export function orchard(count: number): Pages {
  const path = (number: number) => (number === 0 ? '/' : `/tree/${number}.html`);
  const entries = Array.from({ length: count }, (_, number) => {
    const children = [1, 2, 3, 4].map((step) => 4 * number + step).filter((child) => child < count);
    const own = ['root', 'bark', 'leaf', 'twig', 'bud'].map((part) => `${part}x${number}`);
    const text = `orchard ${number % 3 === 0 ? 'pear' : 'plum'} ${own.join(' ')}`;
    return [path(number), page(`Tree ${number}`, text, [0, ...children].map(path))];
  });
  return Object.fromEntries(entries) as Pages;
}

/** The requests of a site that were for its pages, and not for robots.txt or a sitemap. */
export function pageRequests({ requests, pages }: { requests: string[]; pages: Pages }): string[] {
  return requests.filter((path) => path in pages).sort();
}
