import { z } from 'zod';

export const index = z.strictObject({
  memoryMb: z
    .int()
    .min(8)
    .default(64)
    .describe('Memory for postings in one indexing task, in MiB.'),
  defaultLanguage: z
    .string()
    .default('en')
    .describe('The language by which pages that declare none are stemmed.'),
});
