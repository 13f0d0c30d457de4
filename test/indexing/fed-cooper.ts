import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '@cooper/manifest';
import type { Outcome } from '@cooper/protos';
import { connect } from '@cooper/rpc';
import { Volume } from '@cooper/storage';
import { afterTest, startCooper, temporaryFolder } from '../support/index.ts';

const SECRET = 'a-secret-for-tests-only';
const PATIENT = { timeoutMs: 600_000 };

export interface Visit {
  url: string;
  /** Without it, the visit ends in `outcome`. */
  html?: string;
  outcome?: Outcome;
  /** By default, newer than every visit before it. */
  version?: number;
}

let lastVersion = 0;
export const nextVersion = () => (lastVersion = Math.max(lastVersion + 1, Date.now() * 1000));

/** `cooper start`, with the test in the crawler's place: it stores visits, and nothing is fetched. */
export async function startFed(data = temporaryFolder(), settings: string[] = []) {
  // An empty index would otherwise be given Cooper's manual.
  const env = { COOPER_ACCESS_SECRET: SECRET, COOPER_CRAWL_EXCLUDE: '/manual/' };
  const flags = settings.flatMap((setting) => ['--set', setting]);
  const program = await startCooper(['--data', data, ...flags], { env });
  const { addresses } = JSON.parse(readFileSync(join(data, 'running.json'), 'utf8')) as {
    addresses: { master: string };
  };
  const options = { token: SECRET };
  const clients = {
    master: connect('MasterService', addresses.master, options),
    admin: connect('AdminService', addresses.master, options),
    store: connect('StoreService', addresses.master, options),
    resolver: connect('UrlResolverService', addresses.master, options),
    searcher: connect('SearchService', program.grpc, options),
  };
  const disconnect = () => Object.values(clients).forEach((client) => client.close());
  afterTest(disconnect);
  const volume = new Volume([join(data, 'volume')]);

  /** Resolves once the visits are acknowledged. */
  async function store(visits: Visit[]) {
    const sightings = visits.map(({ url }) => ({ url, source: 'SOURCE_IMPORT' as const }));
    const { docIds } = await clients.resolver.resolve({ sightings }, PATIENT);
    const records = visits.map(({ version = nextVersion(), ...visit }, at) => ({
      ...visit,
      version,
      docId: docIds[at],
    }));
    const headers = [{ name: 'content-type', value: 'text/html; charset=utf-8' }];
    const pages = records.flatMap(({ html, ...record }) =>
      html === undefined ? [] : { ...record, headers, body: Buffer.from(html), imported: true },
    );
    await clients.store.store({ pages, log: records.filter(({ outcome }) => outcome) }, PATIENT);
  }

  /** Resolves once all is searchable and ranked, and no merge runs. */
  async function settle() {
    for (;;) {
      const request = { flush: true, waitMs: 1000, untilMerged: true };
      const status = await clients.master.getIndexStatus(request, PATIENT);
      if (status.ranked && !status.merging) return status;
    }
  }

  /** The URLs that match, in order. The searcher may be a moment behind `settle`. */
  async function search(query: string, limit = 100) {
    const { results } = await clients.searcher.search({ query, limit, strict: true });
    return results.map(({ url }) => url);
  }

  /** The URLs of the live documents, in order. */
  async function indexed() {
    const found = await clients.master.findDocuments({ url: '', prefix: true, limit: 100_000 });
    return found.documents.map(({ url }) => url);
  }

  function stop(signal?: NodeJS.Signals) {
    disconnect();
    return program.stop(signal);
  }

  const manifest = () => readManifest(volume);
  return {
    ...clients,
    data,
    env,
    volume,
    program,
    manifest,
    put: store,
    settle,
    search,
    indexed,
    stop,
  };
}

export type Fed = Awaited<ReturnType<typeof startFed>>;
