import * as z from 'zod';

/** A setting that names a file or folder. The loader makes it absolute. */
export const path = (): z.ZodString => z.string().meta({ format: 'path' });

/** A TCP port. Zero asks the system for a free one. */
export const port = (): z.ZodInt => z.int().min(0).max(65535);
