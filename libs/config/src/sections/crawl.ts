import { z } from 'zod';

export const crawl = z.strictObject({
  include: z
    .array(z.string())
    .default([])
    .describe('Patterns of URLs to crawl besides those under the seeds.'),
  exclude: z
    .array(z.string())
    .default([])
    .describe('Patterns of URLs to keep out of the crawl and the index.'),
});
