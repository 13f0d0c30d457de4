import * as z from 'zod';

export const links = z.strictObject({
  indexUnfetched: z
    .boolean()
    .default(false)
    .describe('Find linked pages that were never fetched, by their anchor text.'),
  urlMemoryMb: z
    .int()
    .min(1)
    .max(2048)
    .default(96)
    .describe('Memory for the URLs that are looked up without reading the disk, in MiB.'),
  analysisMemoryMb: z
    .int()
    .min(8)
    .default(128)
    .describe(
      'Memory for links and anchors in one link analysis, in MiB; 16 in `start`. The rest goes to disk.',
    ),
  analysisDelaySeconds: z
    .number()
    .min(0)
    .optional()
    .describe(
      'How long ranks and anchor text may lag behind a crawl that never pauses. By default 30, and 600 in a lone crawl, import or rebuild. Large collections wait longer.',
    ),
});
