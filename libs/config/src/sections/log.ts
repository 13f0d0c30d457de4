import * as z from 'zod';

export const log = z.strictObject({
  level: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .optional()
    .describe('The least that is logged. By default `info` under `serve`, and otherwise `warn`.'),
  format: z
    .enum(['text', 'json'])
    .optional()
    .describe('By default `json` under `serve`, and otherwise `text`.'),
});
