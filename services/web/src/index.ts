import type { StartService } from '@cooper/rpc';

/** The pages, the JSON API, feedback, and a front door for `SearchService`. */
export const startWeb: StartService = async (context) =>
  (await import('./service.ts')).startService(context);
