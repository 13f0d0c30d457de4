import * as z from 'zod';
import { path } from '../fields.ts';

export const storage = z.strictObject({
  directories: z
    .array(path())
    .default([])
    .describe('More folders, such as other disks, to spread large files over.'),
  compressionLevel: z
    .int()
    .min(0)
    .max(9)
    .default(2)
    .describe('The zlib level of stored pages. 6 saves a tenth of the room for twice the time.'),
  reserveMb: z
    .int()
    .min(0)
    .default(256)
    .describe(
      'Free space, in MiB, below which no page is stored, so that indexing and compaction can go on. At most a twentieth of the disk.',
    ),
  undoHours: z
    .number()
    .min(0)
    .default(24)
    .describe('How long the stored copies of removed pages are kept before they are erased.'),
});
