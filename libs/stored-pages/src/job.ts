import type { Page } from '@cooper/extract';
import type { Job } from '@cooper/workers';

export type StoredCopy = Pick<Page, 'title' | 'language' | 'text' | 'sections' | 'noarchive'>;

export interface CopyLocation {
  directories: readonly string[];
  file: string;
  offset: number;
}

/** Parsing a long page or a PDF would hold up searches, so it runs on a worker thread. */
export const readCopyJob: Job<CopyLocation, StoredCopy | undefined> = {
  name: 'read-stored-copy',
  run: async (location) => (await import('./read-copy.ts')).readCopy(location),
};
