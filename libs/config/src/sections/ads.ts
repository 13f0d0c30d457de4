import * as z from 'zod';

export const ads = z.strictObject({
  minimumBid: z.int().min(0).default(1).describe('The lowest bid for a click, in credits.'),
  bannedWords: z
    .array(z.string())
    .default([])
    .describe('Words and phrases that no ad may contain.'),
  slots: z.int().min(1).max(10).default(2).describe('The most sponsored results on a page.'),
});
