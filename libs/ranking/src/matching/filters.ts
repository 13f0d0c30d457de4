import { PAGE_TYPES, TYPE_MASK } from '@cooper/barrels';
import type { Filter } from '../query.ts';
import type { SegmentView } from '../segment-view.ts';
import { add, type Bitmap, intersect, keep } from './bitmap.ts';

/** Removes from `pages` those that the filter rules out. */
export function applyFilter(filter: Filter, view: SegmentView, pages: Bitmap): void {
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
    const origins = documents.column('origin');
    keep(pages, (page) => passes[origins[page]]);
    return;
  }
  const under = core.bitmaps.take();
  documents.tables.origins.forEach((origin, number) => {
    if (passes[number]) for (const page of documents.withPrefix(origin + path)) add(under, page);
  });
  intersect(pages, under);
  core.bitmaps.give(under);
}
