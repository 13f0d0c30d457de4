import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { configSchema } from '@cooper/config';
import { Frontier } from '@cooper/frontier';
import { type Discovery, messageCodec, type ReportVisitsRequest } from '@cooper/protos';
import { temporaryFolder } from '../support/index.ts';

const URLS_PER_HOST = 100;
const BATCH = 5000;
const MEASURED_LEASES = 100_000;

const { serialize, deserialize } = messageCodec<object, ReportVisitsRequest>('ReportVisitsRequest');
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Hosts' URLs arrive interleaved, twenty at a time, as the links of pages do. */
function discovery(n: number, hosts: number): Discovery {
  const host = (Math.floor(n / 20) * 7919) % hosts;
  const url = `https://www.host-${host}.test/section-${n % 7}/article-about-something-${n}.html`;
  const sighting = { url, source: 'SOURCE_LINK', referrer: 0, depth: 1 + (n % 5) } as const;
  return { docId: n + 1, sighting, inlinks: 1 };
}

/** Fills a frontier, then leases and reports on a simulated clock. No host is contacted. */
async function measure(urls: number) {
  // As a url-server does.
  setFlagsFromString('--heap-growing-percent=40');
  const hosts = urls / URLS_PER_HOST;
  const path = join(temporaryFolder(), 'frontier.sqlite');
  const crawl = { include: ['https://*.test/'], sitemaps: false };
  let time = Date.now();
  const settings = configSchema.parse({ crawl }).crawl;
  const frontier = new Frontier({ path, settings, seeds: [], now: () => time });
  frontier.applyPolicy({ version: 0, seeds: [], bans: [], credentialsUsed: false });
  const filling = cpuSeconds();
  for (let from = -BATCH; from < urls; from += BATCH) {
    const length = from < 0 ? 0 : BATCH;
    const discoveries = Array.from({ length }, (_, n) => discovery(from + n, hosts));
    const place = { epoch: 'one', linksEpoch: 'one', cursor: from + BATCH, more: false };
    frontier.takeDiscoveries(frontier.feed, { ...place, discoveries });
    await setImmediate();
  }
  const fillSeconds = cpuSeconds() - filling;
  assert.equal(frontier.status().due, urls);

  async function work(count: number) {
    for (let done = 0; done < count; time += 10) {
      const { leases } = frontier.lease({ crawler: 'one', limit: 100, capacity: 100, waitMs: 0 });
      const reports = leases.map(({ token, kind }) =>
        kind === 'LEASE_KIND_ROBOTS'
          ? { token, result: 'VISIT_RESULT_READ', robots: 'User-agent: *\nDisallow: /private/' }
          : { token, result: 'VISIT_RESULT_STORED', httpStatus: 200, marks: { checksum: 'sum' } },
      );
      frontier.report(deserialize(serialize({ reports })));
      done += leases.length;
      await setImmediate();
    }
  }
  // Every host's robots.txt comes first, and is not what is compared.
  await work(hosts);
  const leases = Math.min(MEASURED_LEASES, urls / 2);
  const [start, cpu] = [performance.now(), cpuSeconds()];
  await work(leases);
  const perSecond = (1000 * leases) / (performance.now() - start);
  const microseconds = (1e6 * (cpuSeconds() - cpu)) / leases;
  frontier.close();
  console.log(
    `${urls} URLs on ${hosts} hosts: filled in ${fillSeconds.toFixed(0)} s of CPU, ` +
      `${(statSync(path).size / 1e6).toFixed(0)} MB on disk; ${perSecond.toFixed(0)} leased and ` +
      `reported a second, ${microseconds.toFixed(0)} µs of CPU each`,
  );
  return perSecond;
}

export async function checkFrontierSize(urls = 5_000_000) {
  const ratio = (await measure(urls / 10)) / (await measure(urls));
  const peak = process.resourceUsage().maxRSS / 1000;
  console.log(`A tenth is ${ratio.toFixed(2)} times as fast. Peak memory: ${peak.toFixed(0)} MB`);
  assert.ok(ratio <= 2 && peak < 500);
}
