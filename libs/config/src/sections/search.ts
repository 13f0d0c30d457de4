import { z } from 'zod';

export const search = z.strictObject({
  weights: z
    .record(z.string(), z.number())
    .default({})
    .describe('Ranking weights to change, by name.'),
});
