import { cpSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@cooper/rpc';
import {
  cleanUp,
  cooper,
  orchard,
  runCooper,
  searchUrls,
  serveSite,
  startCooper,
  temporaryFolder,
  waitFor,
} from './support/index.ts';

afterEach(cleanUp);

async function apiUrls(base: string, query: string) {
  const response = await fetch(`${base}/api/search?q=${encodeURIComponent(query)}`);
  const { results = [] } = (await response.json()) as { results?: { url: string }[] };
  return results.map(({ url }) => url);
}

test('start crawls a site, answers through every interface, and stops cleanly', async () => {
  const site = await serveSite(orchard(12));
  const data = temporaryFolder();
  const running = await startCooper(['--data', data, site.origin]);
  await running.finished();
  const tree = `${site.origin}/tree/7.html`;

  expect(await apiUrls(running.url, 'leafx7')).toEqual([tree]);
  expect(await (await fetch(`${running.url}/?q=leafx7`)).text()).toContain(tree);
  expect(await searchUrls(data, 'leafx7')).toEqual([tree]);
  const search = connect('SearchService', running.grpc);
  const { results } = await search.search({ query: 'leafx7' }).finally(search.close);
  expect(results).toMatchObject([{ url: tree, title: 'Tree 7' }]);

  expect(statSync(join(data, 'secret')).mode & 0o777).toBe(0o600);
  const token = readFileSync(join(data, 'secret'), 'utf8').trim();
  const admin = connect('AdminService', running.grpc, { token });
  expect((await admin.getStatus({}).finally(admin.close)).seeds).toEqual([`${site.origin}/`]);

  expect(await runCooper(['start', '--data', data])).toMatchObject({
    code: 1,
    stderr: `cooper: The data folder ${data} is locked by another Cooper (process ${running.child.pid})\n`,
  });
  expect(await running.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('killing the process that was started ends all of Cooper, and frees its folder', async () => {
  const data = temporaryFolder();
  const running = await startCooper(['--data', data]);
  // This waits for its output to close, which every process of it holds open.
  expect((await running.stop('SIGKILL')).code).toBeNull();
  await expect(fetch(running.url)).rejects.toThrow('fetch failed');
  const again = await startCooper(['--data', data]);
  expect(await again.stop()).toMatchObject({ code: 0 });
});

test('a crawl is refused where the running system would not obey its settings', async () => {
  const [site, other] = await Promise.all([serveSite(orchard(3)), serveSite(orchard(3))]);
  const data = temporaryFolder();
  const same = ['--data', data, '--set', 'crawl.maxDepth=9'];
  await (await startCooper([...same, site.origin])).finished();

  for (const command of ['crawl', 'add']) {
    expect(
      await runCooper([command, ...same, '--set', 'crawl.exclude=/tree/*', other.origin]),
    ).toMatchObject({ code: 1, stderr: expect.stringContaining('with another crawl.exclude') });
  }
  await cooper(['crawl', ...same]);
  expect(await searchUrls(data, 'leafx2')).toEqual([`${site.origin}/tree/2.html`]);
});

test('commands reach it through a link to its folder, and not through a copy', async () => {
  const site = await serveSite(orchard(3));
  const [data, link, copy] = ['data', 'link', 'copy'].map((name) => join(temporaryFolder(), name));
  const running = await startCooper(['--data', data, site.origin]);
  await running.finished();
  symlinkSync(data, link);
  // A copied fence would hold the command up until it had been silent for long enough.
  cpSync(data, copy, { recursive: true, filter: (path) => !path.endsWith('fences') });

  const tree = `${site.origin}/tree/2.html`;
  await cooper(['remove', '--data', copy, tree]);
  expect(await searchUrls(copy, 'leafx2')).toEqual([]);
  expect(await cooper(['inspect', '--data', data, tree])).toContain('In the index');
  expect(await cooper(['status', '--data', link])).toMatch(/^State +running/);
});

test('with no URL it serves its own manual, until a site is added', async () => {
  const data = temporaryFolder();
  const running = await startCooper(['--data', data]);
  await running.finished();
  const [first] = await apiUrls(running.url, 'configuration');
  expect(first).toContain(`${running.url}/manual/`);
  expect((await fetch(first)).status).toBe(200);

  const site = await serveSite(orchard(3));
  await cooper(['add', '--data', data, site.origin]);
  await waitFor(async () => (await apiUrls(running.url, 'orchard')).length === 3);
  await waitFor(async () => (await apiUrls(running.url, 'configuration')).length === 0);
});
