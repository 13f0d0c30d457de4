import assert from 'node:assert/strict';
import {
  cleanUp,
  cooper,
  PIPELINE,
  planDeployment,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';
import { type FarmHost, serveFarm } from './farm.ts';

const SETTINGS = { COOPER_CRAWL_CONNECTIONS: '4', COOPER_CRAWL_THROTTLE_LOOPBACK: 'true' };

const logOf = (farm: FarmHost[]) => farm.flatMap(({ requests }) => requests);

const repeatsIn = (farm: FarmHost[]) =>
  logOf(farm).length -
  farm.reduce((sum, { requests }) => sum + new Set(requests.map(({ path }) => path)).size, 0);

/** Crawls with every service in a process of its own, and requires every page to be indexed. */
async function crawlFarm(hosts: number, pagesEach: number, crawlers: number, kill = false) {
  const farm = await serveFarm(hosts, pagesEach);
  const { env, serve } = await planDeployment(temporaryFolder(), SETTINGS);
  await Promise.all(PIPELINE.filter((name) => name !== 'crawler').map((name) => serve(name)));
  const [first] = await Promise.all(
    Array.from({ length: crawlers }, (_, n) => serve('crawler', { COOPER_CRAWL_CONTACT: `${n}` })),
  );
  const crawl = cooper(['crawl', ...farm.map(({ origin }) => origin)], { env });
  if (kill) {
    await waitFor(() => logOf(farm).length > (hosts * pagesEach) / 2, 300_000);
    await first.stop('SIGKILL');
  }
  const indexed = Number(/^([\d,]+) pages searchable/m.exec(await crawl)![1].replaceAll(',', ''));
  await cleanUp();

  const log = logOf(farm).sort((a, b) => a.at - b.at);
  const perSecond = (1000 * log.length) / (log.at(-1)!.at - log[0].at);
  const used = new Set(log.map(({ from }) => from)).size;
  console.log(
    `${used} of ${crawlers} crawlers, ${hosts} hosts: ${log.length} requests, ` +
      `${perSecond.toFixed(1)} a second, ${repeatsIn(farm)} repeated, ${indexed} pages indexed`,
  );
  assert.equal(indexed, hosts * pagesEach);
  if (!kill) assert.equal(repeatsIn(farm), 0);
  return { farm, perSecond };
}

export async function checkScaleOut(pagesEach = 10) {
  const one = await crawlFarm(200, pagesEach, 1);
  const four = await crawlFarm(200, pagesEach, 4);
  const ratio = four.perSecond / one.perSecond;
  console.log(`Four crawlers fetch ${ratio.toFixed(2)} times as fast as one`);
  assert.ok(ratio >= 3.5);
}

export async function checkKill(pagesEach = 10, hosts = 200) {
  await crawlFarm(hosts, pagesEach, 4, true);
}

export async function checkLimits(pagesEach = 150) {
  const { farm } = await crawlFarm(3, pagesEach, 4);
  const inASecond = ({ requests }: FarmHost) =>
    requests.map(({ at }) => requests.filter((r) => r.at >= at && r.at <= at + 1000).length);
  const requests = Math.max(...farm.flatMap(inASecond));
  const connections = Math.max(...farm.map(({ mostConnections }) => mostConnections));
  console.log(`One host saw at most ${requests} requests a second and ${connections} connections`);
  assert.ok(requests <= 10 && connections <= 4);
}
