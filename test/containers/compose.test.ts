import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { connect, status } from '@cooper/rpc';
import type { StartedDockerComposeEnvironment } from 'testcontainers';
import { freePorts, ROOT, waitFor } from '../support/index.ts';

const PAGES = 300;
const MINUTES = 60_000;
const FILES = ['docker-compose.yml', 'test/containers/site.yml'];
const PROJECT = `cooper-test-${process.pid}`;

const hasEngine = spawnSync('docker', ['info']).status === 0;
if (!hasEngine) process.stderr.write('Skipped the container suite: no Docker engine answers.\n');

(hasEngine ? describe : describe.skip)('the Compose file', () => {
  const env: Record<string, string> = {
    COOPER_SEEDS: 'http://site:8000/',
    IMAGE: 'cooper:test',
    PAGES: String(PAGES),
  };
  let deployment: StartedDockerComposeEnvironment;

  async function docker(...args: string[]) {
    const options = { cwd: ROOT, env: { ...process.env, ...env } };
    return (await promisify(execFile)('docker', args, options)).stdout.trim();
  }
  const compose = (...args: string[]) =>
    docker('compose', '-p', PROJECT, ...FILES.flatMap((file) => ['-f', file]), ...args);
  const scale = (service: string, count: number) =>
    compose('up', '--detach', '--no-recreate', '--no-deps', `--scale=${service}=${count}`, service);

  async function up() {
    const { DockerComposeEnvironment, Wait } = await import('testcontainers');
    deployment = await new DockerComposeEnvironment(ROOT, FILES)
      .withProjectName(PROJECT)
      .withEnvironment(env)
      .withDefaultWaitStrategy(Wait.forHealthCheck())
      .withStartupTimeout(2 * MINUTES)
      .up();
  }

  async function search(query: string) {
    const client = connect('SearchService', `127.0.0.1:${env.COOPER_GRPC_PORT}`);
    return client.search({ query }).finally(client.close);
  }
  const indexed = async () => (await search('barrel')).total;

  async function pageRequests() {
    const lines = (await compose('logs', '--no-log-prefix', 'site')).split('\n');
    return lines.map((line) => line.split(' ')).filter(([, path]) => /^\/\d*$/.test(path));
  }

  beforeAll(async () => {
    [env.COOPER_HTTP_PORT, env.COOPER_GRPC_PORT] = (await freePorts(2)).map(String);
    if (process.env.OFFLINE_PACKAGES) {
      env.BUILD_IMAGE = 'cooper:test-packages';
      const base = ['--build-arg', 'NODE_IMAGE', process.env.OFFLINE_PACKAGES];
      await docker('build', '--quiet', '--tag', env.BUILD_IMAGE, ...base);
    }
    await compose('build', '--quiet');
    await up();
  }, 10 * MINUTES);

  afterAll(() => compose('down', '--volumes', '--remove-orphans', '--timeout=1'), 2 * MINUTES);

  test(
    'crawls a site while crawlers are added and one is killed',
    async () => {
      await waitFor(indexed);
      await scale('crawler', 3);
      await waitFor(async () => new Set((await pageRequests()).map(([from]) => from)).size === 3);
      const [victim] = (await compose('ps', '--quiet', 'crawler')).split('\n');
      await docker('kill', victim);
      expect(await indexed()).toBeLessThan(PAGES);

      await waitFor(async () => (await indexed()) === PAGES, 3 * MINUTES);
      expect((await search('stave217a')).results).toMatchObject([{ url: 'http://site:8000/217' }]);
    },
    5 * MINUTES,
  );

  test('publishes only the ports of web, on loopback, and runs nothing as root', async () => {
    const rows = await docker('ps', '--format={{.Names}} {{.Ports}}', `--filter=name=${PROJECT}`);
    const published = rows.split('\n').filter((row) => row.includes('->'));
    expect(published).toEqual([expect.stringContaining('-web-1 ')]);
    expect(published[0].match(/[\d.]+(?=:\d+->)/g)).toEqual(['127.0.0.1', '127.0.0.1']);
    expect(await compose('exec', '-T', 'master', 'id', '-u')).toBe('1000');

    const page = await fetch(`http://127.0.0.1:${env.COOPER_HTTP_PORT}/api/search?q=hoop5b`);
    expect(await page.json()).toMatchObject({ results: [{ url: 'http://site:8000/5' }] });
    const feedback = connect('FeedbackService', `127.0.0.1:${env.COOPER_GRPC_PORT}`);
    await expect(feedback.listJudgments({}).finally(feedback.close)).rejects.toMatchObject({
      code: status.UNAUTHENTICATED,
    });
  });

  test(
    'is operated by the command line, with more indexers, sorters and searchers',
    async () => {
      for (const service of ['indexer', 'sorter', 'searcher']) await scale(service, 2);
      const cli = (...args: string[]) => compose('run', '--rm', '-T', 'cli', ...args);
      expect(await cli('search', 'bung9c')).toContain('http://site:8000/9');
      await cli('remove', 'http://site:8000/300');
      await waitFor(async () => (await indexed()) === PAGES - 1);
      expect(await cli('status')).toContain(String(PAGES - 1));
      await cli('verify');
    },
    2 * MINUTES,
  );

  test(
    'keeps its data through down and up',
    async () => {
      await deployment.down({ removeVolumes: false, timeout: 20_000 });
      await up();
      expect(await indexed()).toBe(PAGES - 1);
      expect(await pageRequests()).toEqual([]);
    },
    4 * MINUTES,
  );
});
