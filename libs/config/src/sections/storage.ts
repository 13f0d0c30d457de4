import { z } from 'zod';

export const storage = z.strictObject({
  directories: z
    .array(z.string())
    .default([])
    .describe('More folders, such as other disks, to spread large files over.'),
});
