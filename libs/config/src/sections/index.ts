import { availableParallelism } from 'node:os';
import * as z from 'zod';

export const index = z.strictObject({
  threads: z
    .int()
    .min(1)
    .max(64)
    .default(Math.min(4, availableParallelism()))
    .describe(
      'Tasks that an indexer or a sorter runs at once. By default one a core, up to four; `start` leaves one core to searches.',
    ),
  memoryMb: z
    .int()
    .min(8)
    .default(64)
    .describe('Memory for postings in one indexing task, in MiB. 16 in `start`.'),
  defaultLanguage: z
    .string()
    .default('en')
    .describe('The language by which pages that declare none are stemmed.'),
  pageTimeoutSeconds: z
    .number()
    .positive()
    .default(30)
    .describe('How long one page may take to read before it is set aside.'),
  holdSeconds: z
    .number()
    .min(0)
    .max(300)
    .optional()
    .describe(
      'How long each sort waits for more pages, until a crawl or an import ends. By default 0, and 15 in a lone crawl, import or rebuild.',
    ),
  mergeFactor: z
    .int()
    .min(2)
    .max(16)
    .default(8)
    .describe('How many segments of like size are merged into one while pages arrive.'),
  graceSeconds: z
    .number()
    .min(0)
    .default(600)
    .describe('How long files outlive their place in the index. Page tokens need over 300.'),
});
