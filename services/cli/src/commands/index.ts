import type { DefineCommand } from '../command.ts';

interface Entry {
  summary: string;
  /** Only the command that is run gets loaded. */
  load: () => Promise<{ define: DefineCommand }>;
}

export const COMMANDS: Record<string, Entry> = {
  start: { summary: 'crawl, serve and keep fresh', load: () => import('./start.ts') },

  crawl: { summary: 'crawl until every page is searchable', load: () => import('./crawl.ts') },

  serve: { summary: 'run one service, as a container does', load: () => import('./serve.ts') },
};
