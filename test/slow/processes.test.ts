import { serviceDefinition } from '@cooper/protos';
import { connect, HOMES, type ServiceName, status } from '@cooper/rpc';
import {
  cleanUp,
  cooper,
  freePorts,
  orchard,
  pageRequests,
  PIPELINE,
  planDeployment,
  searchUrls,
  serveSite,
  temporaryFolder,
} from '../support/index.ts';

const SERVICES = [...PIPELINE, 'crawler', 'searcher', 'adserver', 'web'];
const data = temporaryFolder();
let env: NodeJS.ProcessEnv;
let running: Awaited<ReturnType<Awaited<ReturnType<typeof planDeployment>>['serve']>>[];
let metricsPorts: number[];

beforeAll(async () => {
  const deployment = await planDeployment(data, {
    COOPER_LOG_LEVEL: 'debug',
    COOPER_CRAWL_CONNECTIONS: '4',
  });
  env = deployment.env;
  metricsPorts = await freePorts(SERVICES.length);
  running = await Promise.all(
    SERVICES.map((service, index) =>
      deployment.serve(service, { COOPER_METRICS_PORT: String(metricsPorts[index]) }),
    ),
  );
});
afterAll(cleanUp);

const processOf = (service: string) => running[SERVICES.indexOf(service)];

test('two crawlers fetch each page once, and the matches equal those of one process', async () => {
  const pages = orchard(240);
  const site = await serveSite(pages);
  expect(await cooper(['crawl', site.origin], { env })).toMatch(/^240 pages searchable/);
  expect(pageRequests(site)).toEqual(Object.keys(pages).sort());

  const alone = temporaryFolder();
  await cooper(['crawl', '--data', alone, site.origin]);
  for (const [query, count] of [
    ['pear', 80],
    ['leafx7 OR budx200', 2],
  ] as const) {
    const matches = await searchUrls(data, query, { env });
    expect(matches).toHaveLength(count);
    expect(matches.sort()).toEqual((await searchUrls(alone, query)).sort());
  }
});

describe.each(Object.keys(HOMES) as ServiceName[])('%s', (service) => {
  const isPublic = service === 'SearchService';
  test.each(Object.keys(serviceDefinition(service)))(
    `%s ${isPublic ? 'answers anyone' : 'is refused without the secret'}`,
    async (method) => {
      const home = HOMES[service].replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
      const client = connect(service, processOf(home).address);
      const call = (client as unknown as Record<string, Function>)[
        method[0].toLowerCase() + method.slice(1)
      ];
      const codeWith = (token: string): Promise<status> =>
        call({ query: 'pear' }, { token }).then(
          () => status.OK,
          (error: { code: status }) => error.code,
        );
      const expected = isPublic ? status.OK : status.UNAUTHENTICATED;
      expect([await codeWith(''), await codeWith('not-the-secret-at-all')]).toEqual([
        expected,
        expected,
      ]);
      client.close();
    },
  );
});

test('a request keeps its id from web to the searcher', async () => {
  const client = connect('SearchService', processOf('web').address);
  await client.search({ query: 'pear' }, { requestId: 'from-the-test' }).finally(client.close);
  for (const service of ['web', 'searcher']) {
    const [line] = await processOf(service).printed(/^.*"from-the-test".*$/m);
    expect(JSON.parse(line)).toMatchObject({ service, method: 'SearchService/Search', code: 'OK' });
  }
});

test.each([
  ['crawler', 'cooper_crawler_visits_total'],
  ['url-server', 'cooper_frontier_urls'],
  ['storeserver', 'cooper_stored_records_total'],
  ['indexer', 'cooper_task_seconds_count'],
  ['sorter', 'cooper_task_seconds_count'],
  ['url-resolver', 'cooper_urls'],
  ['master', 'cooper_index_freshness_seconds_count'],
  ['searcher', 'cooper_searches_total'],
  ['web', 'cooper_rpc_duration_seconds_count'],
  ['adserver', 'cooper_rpc_duration_seconds_count'],
])('every %s has counted its work in %s', async (service, metric) => {
  for (const port of metricsPorts.filter((_, index) => SERVICES[index] === service)) {
    const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(text).toMatch(new RegExp(`^${metric}\\{.*service="${service}".*\\} [1-9]`, 'm'));
  }
});

test('every service stops cleanly on SIGTERM', async () => {
  const exits = await Promise.all(running.map((service) => service.stop()));
  expect(exits.map(({ code }) => code)).toEqual(SERVICES.map(() => 0));
});
