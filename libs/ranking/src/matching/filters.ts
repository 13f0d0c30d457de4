import { PAGE_TYPES, TYPE_MASK } from '@cooper/barrels';
import { memory } from '../lists/memory.ts';
import type { Filter } from '../query.ts';
import type { SegmentView } from '../segment-view.ts';
import { add, type Bitmap, intersect, keep, size } from './bitmap.ts';

/** A filter's work in one segment. */
interface Filtering {
  tested: number;
  /** All of the share's pages that pass. */
  passing?: Bitmap;
}

/** Removes from `pages` those that the filter rules out. One in steady use is applied once to every page. */
export function applyFilter(filter: Filter, view: SegmentView, pages: Bitmap): void {
  const { from, to } = view.documents;
  const work = memory.keep(view.documents, JSON.stringify(filter), (): Filtering => ({
    tested: 0,
  }));
  if (!work.passing) {
    // A path is sought among all URLs, however few the pages.
    work.tested += filter.kind === 'site' && filter.path.length > 1 ? to - from : size(pages);
    if (work.tested < to - from) return testPages(filter, view, pages);
    const passing = new Int32Array(pages.length);
    for (let page = from; page < to; page++) add(passing, page);
    testPages(filter, view, passing);
    memory.charge(passing.byteLength);
    work.passing = passing;
  }
  intersect(pages, work.passing);
}

function testPages(filter: Filter, view: SegmentView, pages: Bitmap): void {
  const { documents } = view;
  switch (filter.kind) {
    case 'site':
      return applySite(filter.host, filter.path, view, pages);
    case 'language': {
      const passes = documents.tables.languages.map((tag) =>
        `${tag}-`.startsWith(`${filter.tag}-`),
      );
      const languages = documents.column('language');
      return keep(pages, (page) => passes[languages[page]]);
    }
    case 'type': {
      const statuses = documents.column('status');
      return keep(pages, (page) => PAGE_TYPES[statuses[page] & TYPE_MASK] === filter.type);
    }
    case 'date': {
      const dates = documents.column('date');
      return keep(
        pages,
        (page) => dates[page] !== 0 && dates[page] >= filter.from && dates[page] < filter.to,
      );
    }
  }
}

const port = /:\d+$/;

function coversSite(host: string, site: string): boolean {
  return host === '' || `.${port.test(host) ? site : site.replace(port, '')}`.endsWith(`.${host}`);
}

function applySite(
  host: string,
  path: string,
  { core, documents }: SegmentView,
  pages: Bitmap,
): void {
  const passes = core.sites.map((site) => coversSite(host, site));
  if (path === '' || path === '/') {
    keep(pages, (page) => passes[core.origins[page]]);
    return;
  }
  const under = core.bitmaps.take();
  documents.tables.origins.forEach((origin, number) => {
    if (passes[number]) for (const page of documents.withPrefix(origin + path)) add(under, page);
  });
  intersect(pages, under);
  core.bitmaps.give(under);
}
