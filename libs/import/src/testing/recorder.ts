import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ConfigInput } from '@cooper/config';
import type { LogRecord, PageRecord } from '@cooper/protos';
import { testContext } from '@cooper/rpc/testing';

const closers: (() => unknown)[] = [];

export async function cleanUp(): Promise<void> {
  for (const close of closers.splice(0)) await close();
}

export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'cooper-test-'));
  closers.push(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A system with an empty index, which notes what it is asked to store. */
export function recorder(config: ConfigInput = {}) {
  const pages: PageRecord[] = [];
  const log: LogRecord[] = [];
  const warnings: string[] = [];
  let docIds = 0;
  const context = testContext({
    config,
    services: {
      MasterService: { getIndexStatus: () => ({}), findDocuments: () => ({}) },
      UrlResolverService: {
        resolve: ({ sightings }) => ({ docIds: sightings.map(() => ++docIds) }),
      },
      StoreService: {
        watchPolicy: () => ({}),
        store(request) {
          pages.push(...request.pages);
          log.push(...request.log);
          return {};
        },
      },
    },
  });
  closers.push(context.stop);
  const onWarning = (message: string) => void warnings.push(message);
  return { context, pages, log, warnings, onWarning };
}
