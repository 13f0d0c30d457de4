import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@cooper/config';
import { runLoop } from '@cooper/rpc';
import { readNotice, writeNotice } from './notice.ts';
import type { System } from './system/system.ts';

const WAIT_MS = 20_000;

/** Exists while the index holds Cooper's own manual, and gives the URL that it is under. */
const markerOf = ({ config }: System): string => join(config.data, 'manual.json');
const indexedUnder = (system: System): string | undefined => readNotice(markerOf(system));

/** Takes the manual out of the index, if it is there. It only stands in for real content. */
export async function dropManual(system: System): Promise<void> {
  const url = indexedUnder(system);
  if (url) {
    const { client, signal } = system;
    const master = client('MasterService');
    await master.getIndexStatus({ flush: true, waitMs: WAIT_MS }, { signal });
    const { documents } = await master.findDocuments({ url, prefix: true, limit: 500 }, { signal });
    const log = documents.map((document) => ({
      docId: document.docId,
      url: document.url,
      version: Math.max(Date.now() * 1000, document.version + 1),
      outcome: 'OUTCOME_GONE' as const,
      detail: "Cooper's manual made way for other content",
    }));
    await client('StoreService').store({ log }, { signal });
  }
  rmSync(markerOf(system), { force: true });
}

/**
 * Where there is nothing else to search, stores the manual that web serves under `webUrl`, until
 * a site is added. Returns whether it did.
 */
export async function offerManual(system: System, webUrl: string): Promise<boolean> {
  const { client, log, signal } = system;
  const store = client('StoreService');
  const baseUrl = new URL('/manual/', webUrl).href;
  const earlier = indexedUnder(system);
  const { seeds, index } = await client('AdminService').getStatus({}, { signal });
  if (seeds.length > 0 || earlier !== baseUrl) await dropManual(system);
  const isEmpty = !index?.documents && !index?.pendingBytes;
  if (seeds.length > 0 || !(earlier || isEmpty)) return false;

  writeNotice(markerOf(system), baseUrl);
  const { importFolder } = await import('@cooper/import');
  await importFolder(system, { folder: packageRoot(), paths: ['README.md', 'docs'], baseUrl });

  const dropped = new AbortController();
  let version = 0;
  void runLoop('Waiting for a site', log, AbortSignal.any([signal, dropped.signal]), async () => {
    const { policy } = await store.watchPolicy({ version, waitMs: WAIT_MS }, { signal });
    if (policy?.seeds.length) await dropManual(system).then(() => dropped.abort());
    version = policy?.version ?? version;
  });
  return true;
}
