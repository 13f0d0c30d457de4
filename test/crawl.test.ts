import { join } from 'node:path';
import {
  cleanUp,
  cooper,
  CooperProcess,
  orchard,
  page,
  ROOT,
  runCooper,
  searchUrls,
  serveSite,
  temporaryFolder,
  waitFor,
} from './support/index.ts';

afterEach(cleanUp);

test('a later crawl revisits known pages, and other URLs drop none', async () => {
  const [first, second] = await Promise.all([serveSite(orchard(6)), serveSite(orchard(1))]);
  second.pages['/'] = page('Vineyard', 'grape', ['/lost']);
  const data = temporaryFolder();
  expect(await cooper(['crawl', '--data', data, first.origin])).toMatch(/^6 pages searchable/);

  first.pages['/tree/2.html'] = page('Grafted', 'quince');
  const folder = temporaryFolder({ 'seeds.txt': `\ufeff# Sites\r\n\r\n ${second.origin} \r\n` });
  // As under `npm start`, which moves to the checkout and says where the user was.
  const env = { INIT_CWD: folder, npm_lifecycle_event: 'start' };
  const args = ['crawl', '--data', data, '--seeds-file', 'seeds.txt'];
  const summary = await cooper(args, { env, cwd: ROOT });
  expect(summary).toMatch(/^7 pages searchable/);
  expect(summary).toMatch(/^ +1 {2}not found$/m);
  expect((await searchUrls(data, 'quince OR grape')).sort()).toEqual(
    [`${first.origin}/tree/2.html`, `${second.origin}/`].sort(),
  );
});

test('a command that is given no settings leaves excluded pages out', async () => {
  const data = temporaryFolder();
  const site = temporaryFolder({ 'a.html': page('Open', 'pear'), 'b.html': page('Shut', 'plum') });
  const importing = ['import', '--data', data, site, '--base-url', 'http://site.test/'];
  await cooper(importing);
  await cooper([...importing, '--set', 'crawl.exclude=*/b.html']);
  await cooper(['rebuild', '--data', data]);
  expect(await searchUrls(data, 'pear OR plum')).toEqual(['http://site.test/a.html']);
});

test('Ctrl-C stops a crawl, which holds its folder until then, and the next resumes', async () => {
  const site = await serveSite(orchard(30));
  const stalled = site.pages['/tree/1.html'];
  site.pages['/tree/1.html'] = () => {};
  const data = temporaryFolder();
  const crawl = new CooperProcess(['crawl', '--data', data, site.origin]);
  await waitFor(() => site.requests.includes('/tree/1.html'));

  expect(await cooper(['status', '--data', data])).toContain(site.origin);
  expect((await runCooper(['crawl', '--data', data])).stderr).toContain('is locked');
  crawl.child.kill('SIGINT');
  expect(await crawl.stop('SIGINT')).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('Run the same command again to resume'),
  });

  site.pages['/tree/1.html'] = stalled;
  expect(await cooper(['crawl', '--data', data])).toMatch(/^30 pages searchable/);
});

describe('one line and a failure', () => {
  async function complaint(args: string[], env = {}) {
    const { code, stderr } = await runCooper(args, { env, cwd: temporaryFolder() });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^cooper: .*\n$/) });
    return stderr;
  }

  test('for a seed that was removed, with or without other seeds', async () => {
    const [site, other] = await Promise.all([serveSite(orchard(1)), serveSite(orchard(1))]);
    const data = ['--data', temporaryFolder()];
    await cooper(['crawl', ...data, site.origin]);
    await cooper(['remove', ...data, `${site.origin}/*`]);
    const line = `cooper: Cannot crawl ${site.origin}/: removed (see "cooper remove --undo")\n`;
    for (const others of [[], [other.origin]]) {
      const { code, stderr } = await runCooper(['crawl', ...data, site.origin, ...others]);
      expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(line) });
    }
  });

  test('for an unreachable seed', async () => {
    const site = await serveSite({});
    site.close();
    expect(await complaint(['crawl', site.origin])).toMatch(/Cannot crawl http.*refused/i);
  });

  test.each([
    ['--http-port', '--grpc-port'],
    ['--grpc-port', '--http-port'],
  ])('for %s in use', async (taken, free) => {
    const { port } = new URL((await serveSite({})).origin);
    expect(await complaint(['start', taken, port, free, '0'])).toContain(
      `${port}: the port is in use (see ${taken})`,
    );
  });

  test('for a data folder that cannot be written, or holds nothing', async () => {
    const data = join(temporaryFolder({ file: '' }), 'file/data');
    expect(await complaint(['start', '--data', data])).toContain(`the data folder ${data}: not a`);
    expect(await complaint(['start', '--data', '/proc/cooper'])).toContain('Cannot write');
    expect(await complaint(['search', 'pear'])).toContain('No Cooper data in');
  });

  test('for a misspelt flag, variable or URL', async () => {
    expect(await complaint(['start', '--htp-port=1'])).toContain('--http-port?');
    expect(await complaint(['start'], { COOPER_SEED: 'x' })).toContain('COOPER_SEEDS?');
    expect(await complaint(['crawl', 'docs.test'])).toContain('not an http or https URL');
  });
});
