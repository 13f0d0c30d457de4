import type { DefineCommand } from '../command.ts';

interface Entry {
  summary: string;
  /** Only the command that is run gets loaded. */
  load: () => Promise<{ define: DefineCommand }>;
}

export const COMMANDS: Record<string, Entry> = {
  start: { summary: 'crawl, serve and keep fresh', load: () => import('./start.ts') },

  crawl: { summary: 'crawl until every page is searchable', load: () => import('./crawl.ts') },

  search: { summary: 'search the index', load: () => import('./search.ts') },

  eval: { summary: 'score judged queries', load: () => import('./eval.ts') },

  add: { summary: 'add sites to crawl', load: () => import('./add.ts') },

  status: {
    summary: 'report on the crawl, the index and broken links',
    load: () => import('./status.ts'),
  },

  inspect: {
    summary: 'tell why a page is or is not in the index',
    load: () => import('./inspect.ts'),
  },

  revisit: { summary: 'fetch pages again now', load: () => import('./revisit.ts') },

  remove: { summary: 'take pages out and keep them out', load: () => import('./remove.ts') },

  compact: {
    summary: 'erase superseded and removed pages from the repository',
    load: () => import('./compact.ts'),
  },

  import: { summary: 'index a folder of pages or a WARC file', load: () => import('./import.ts') },

  rebuild: {
    summary: 'remake the index from the repository, while the old one serves',
    load: () => import('./rebuild.ts'),
  },

  verify: { summary: 'test every checksum and cross-reference', load: () => import('./verify.ts') },

  serve: { summary: 'run one service, as a container does', load: () => import('./serve.ts') },
};
