import { z } from 'zod';

export const web = z.strictObject({});
