import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LogRecord } from '@cooper/protos';
import { pause, RpcError, status } from '@cooper/rpc';
import { type TestContext, testContext } from '@cooper/rpc/testing';
import { startUrlServer } from './url-server.ts';

const SEED = 'http://127.0.0.1:1/';
let context: TestContext;
afterEach(() => context.stop());

/** A url-server between a resolver that has found nothing and a storeserver that can be down. */
function setUp() {
  const peers = { resolverUp: true, storeUp: true, log: [] as LogRecord[] };
  const mustBe = (up: boolean) => {
    if (!up) throw new RpcError(status.UNAVAILABLE, 'Down');
  };
  context = testContext({
    config: { seeds: [SEED], crawl: { sitemaps: false } },
    services: {
      StoreService: {
        watchPolicy: ({ waitMs }, { signal }) => pause(waitMs, signal).then(() => ({ policy: {} })),
        store({ log }) {
          mustBe(peers.storeUp);
          peers.log.push(...log);
          return {};
        },
      },
      UrlResolverService: {
        resolve: ({ sightings }) => ({ docIds: sightings.map(() => 5) }),
        async listDiscoveries({ waitMs }, { signal }) {
          mustBe(peers.resolverUp);
          await pause(waitMs, signal);
          return { epoch: 'one' };
        },
      },
    },
  });
  const frontier = context.client('UrlServerService');
  const lease = async (waitMs = 20_000) =>
    (await frontier.leaseUrls({ crawler: 'one', limit: 9, waitMs })).leases;
  return { peers, frontier, lease };
}

test('nothing is leased until the resolver answers, and a waiting call then wakes', async () => {
  const { peers, lease } = setUp();
  peers.resolverUp = false;
  await context.start(startUrlServer);
  expect(await lease(50)).toEqual([]);
  const waiting = lease();
  peers.resolverUp = true;
  expect(await waiting).toMatchObject([{ url: `${SEED}robots.txt` }]);
});

test('an outcome is due until the storeserver has it, across a restart', async () => {
  const { peers, frontier, lease } = setUp();
  const first = await context.start(startUrlServer);
  peers.storeUp = false;
  for (const url of [`${SEED}robots.txt`, SEED]) {
    const [leased] = await lease();
    expect(leased.url).toBe(url);
    const { token } = leased;
    await frontier.reportVisits({
      reports: [{ token, result: 'VISIT_RESULT_HTTP_ERROR', httpStatus: 404 }],
    });
  }
  expect(await frontier.getFrontierStatus({})).toMatchObject({ due: 1, leased: 0 });

  await first.stop();
  peers.storeUp = true;
  await context.start(startUrlServer);
  while ((await frontier.getFrontierStatus({})).due > 0) await pause(10);
  expect(peers.log).toMatchObject([{ docId: 5, url: SEED, outcome: 'OUTCOME_GONE' }]);
});

test('a damaged database is set aside, and the crawl starts again', async () => {
  const { lease } = setUp();
  const path = join(context.config.data, 'frontier/frontier.sqlite');
  mkdirSync(join(path, '..'));
  writeFileSync(path, 'not a database'.repeat(100));
  await context.start(startUrlServer);
  expect(await lease()).toHaveLength(1);
  expect(existsSync(`${path}.damaged`)).toBe(true);
});

test('a URL that is not http is refused', async () => {
  const { frontier } = setUp();
  await context.start(startUrlServer);
  for (const call of [frontier.describeVisit, frontier.scheduleVisits]) {
    await expect(call({ url: 'ftp://a/' })).rejects.toMatchObject({
      code: status.INVALID_ARGUMENT,
    });
  }
});
