import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@cooper/rpc';
import { filesUnder, sizeOf } from '../bench/corpus.ts';
import { seedsOf, serveFolder } from '../bench/nginx.ts';
import { peakMegabytes } from '../bench/processes.ts';
import {
  type CooperProcess,
  PIPELINE,
  planDeployment,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';

const SECRET = 'the-secret-of-this-check';
const POLL_MS = 500;
const LONGEST_CRAWL_MS = 3_600_000;
const TICKS_PER_SECOND = 100;

/** User and system time of all of a process's threads. Linux only. */
function cpuSeconds({ child }: CooperProcess): number {
  const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

/** Crawls the sites in TEST_SITES with each service in its own process, and prints costs per page. */
export async function measureCosts() {
  const root = process.env.TEST_SITES;
  assert.ok(root, 'Set TEST_SITES to a folder that holds a folder for each site');
  const { origin } = await serveFolder(root);
  const corpus = {
    sites: readdirSync(root),
    files: filesUnder(root),
    pages: root,
    home: root,
    bytes: 0,
  };
  const data = temporaryFolder();
  const { env, serve } = await planDeployment(data, {
    COOPER_ACCESS_SECRET: SECRET,
    COOPER_INDEX_GRACE_SECONDS: '0',
  });
  const services = await Promise.all(PIPELINE.map((name) => serve(name)));
  const atStart = services.map(cpuSeconds);
  const admin = connect('AdminService', env.COOPER_ADDRESSES_MASTER!, { token: SECRET });

  await admin.addSeeds({ urls: seedsOf(corpus, origin) });
  const { frontier, index } = await waitFor(async () => {
    await sleep(POLL_MS);
    const status = await admin.getStatus({ flush: true });
    return status.finished ? status : undefined;
  }, LONGEST_CRAWL_MS);
  const { documents, indexBytes } = index!;
  admin.close();

  console.log(`${documents} pages indexed, ${frontier?.visits} visits.`);
  console.table(
    services.map((service, at) => ({
      service: PIPELINE[at],
      'CPU µs a page': Math.round((1e6 * (cpuSeconds(service) - atStart[at])) / documents),
      'peak MB': Math.round(peakMegabytes(service.child.pid!)),
    })),
  );
  for (const service of services.toReversed()) await service.stop();
  const links = join(data, 'volume/links');
  const newest = new Map(filesUnder(links).map((file) => [extname(file) || file, file]));
  const bytes = {
    repository: sizeOf(join(data, 'volume/repository')),
    index: indexBytes,
    links: sizeOf(links, [...newest.values()]),
    frontier: sizeOf(join(data, 'frontier')),
  };
  console.table(
    Object.entries(bytes).map(([store, size]) => ({
      store,
      'bytes a page': Math.round(size / documents),
    })),
  );
}
