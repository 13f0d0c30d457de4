import * as z from 'zod';
import { path, port } from './fields.ts';
import { access, tls } from './sections/access.ts';
import { addresses } from './sections/addresses.ts';
import { ads } from './sections/ads.ts';
import { crawl } from './sections/crawl.ts';
import { index } from './sections/index.ts';
import { links } from './sections/links.ts';
import { log } from './sections/log.ts';
import { search } from './sections/search.ts';
import { storage } from './sections/storage.ts';
import { web } from './sections/web.ts';

/** Every setting, with its default and description. */
export const configSchema = z.strictObject({
  data: path().default('./cooper-data').describe('The data folder.'),
  seeds: z.array(z.string()).default([]).describe('URLs to crawl from.'),
  seedsFile: path().optional().describe('A text file of more URLs to crawl from, one a line.'),
  host: z.string().min(1).default('127.0.0.1').describe('The address to listen on.'),
  httpPort: port().default(8080).describe('The port of the pages and the JSON API.'),
  grpcPort: port().default(50051).describe('The port of the RPCs.'),
  metricsPort: port().optional().describe('A port on which to serve Prometheus metrics.'),
  crawl: crawl.prefault({}),
  storage: storage.prefault({}),
  index: index.prefault({}),
  links: links.prefault({}),
  search: search.prefault({}),
  web: web.prefault({}),
  ads: ads.prefault({}),
  access: access.prefault({}),
  tls: tls.prefault({}),
  addresses: addresses.prefault({}),
  log: log.prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
