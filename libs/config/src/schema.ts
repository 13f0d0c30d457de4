import { z } from 'zod';
import { crawl } from './sections/crawl.ts';
import { index } from './sections/index.ts';
import { links } from './sections/links.ts';
import { search } from './sections/search.ts';
import { storage } from './sections/storage.ts';
import { web } from './sections/web.ts';

/** Every setting, with its default and description. */
export const configSchema = z.strictObject({
  data: z.string().default('./cooper-data').describe('The data folder.'),
  seeds: z.array(z.string()).default([]).describe('URLs to crawl from.'),
  crawl: crawl.prefault({}),
  storage: storage.prefault({}),
  index: index.prefault({}),
  links: links.prefault({}),
  search: search.prefault({}),
  web: web.prefault({}),
});

export type Config = z.output<typeof configSchema>;
