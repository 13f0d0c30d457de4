import { z } from 'zod';

export const links = z.strictObject({
  indexUnfetched: z
    .boolean()
    .default(false)
    .describe('Find linked pages that were never fetched, by their anchor text.'),
});
