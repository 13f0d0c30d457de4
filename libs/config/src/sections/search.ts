import * as z from 'zod';

export const search = z
  .strictObject({
    weights: z
      .record(z.string(), z.number())
      .default({})
      .describe('Ranking weights to change, by name.'),
    synonyms: z
      .array(z.array(z.string().trim().min(1)).min(2))
      .default([])
      .describe('Groups of words or phrases that find one another.'),
    boosts: z
      .array(z.strictObject({ prefix: z.string().min(1), boost: z.number() }))
      .default([])
      .describe('Changes to the score of pages under a URL or a path.'),
    perSite: z
      .int()
      .min(0)
      .default(2)
      .describe('Results that a site shows before the other sites have theirs. 0 for score order.'),
    relaxBelow: z
      .int()
      .min(0)
      .max(100)
      .default(3)
      .describe('Partial matches follow where fewer pages than this have every word. 0 for never.'),
    timeoutMs: z
      .int()
      .min(1)
      .default(2000)
      .describe('After this long, a search returns what it has.'),
    maxQueue: z
      .int()
      .min(1)
      .default(256)
      .describe('Searches that one searcher holds at once. It refuses any more.'),
    threads: z
      .int()
      .min(1)
      .max(64)
      .optional()
      .describe(
        'The most threads that a searcher uses under load. By default one in `serve`; in `start` one a core, up to four, and one during a crawl.',
      ),
    shardAddresses: z
      .array(z.string().min(1))
      .default([])
      .describe("The gRPC address of each shard's replicas, in order. Empty for one shard."),
    shard: z
      .int()
      .min(0)
      .default(0)
      .describe("This searcher's place in search.shardAddresses, from 0."),
  })
  .refine(({ shard, shardAddresses }) => shard < Math.max(1, shardAddresses.length), {
    path: ['shard'],
    error: 'must be less than the number of search.shardAddresses',
  });
