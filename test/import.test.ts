import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { makePdf } from '@cooper/extract/testing';
import { warcResponse } from '@cooper/import/testing';
import { cleanUp, cooper, page, runCooper, searchUrls, temporaryFolder } from './support/index.ts';

afterAll(cleanUp);

const BASE = 'https://site.test/docs/';

test('a folder of every format is searchable, and a second import follows its changes', async () => {
  const data = temporaryFolder();
  const folder = temporaryFolder({
    'index.html': `${page('Home', 'Barrels of every kind')}<a href="staves/">oak planks</a>`,
    'staves/index.html': page('Staves', 'Barrels have curved sides'),
    'hoops.md': '# Hoops\nIron bands hold barrels together',
    'heads.txt': 'Barrels have two flat ends',
    'bungs.pdf': makePdf([{ lines: [[10, 'Barrels are closed with a stopper']] }]),
  });
  const other = temporaryFolder({ 'taps.html': page('Taps', 'Barrels are drawn from the side') });
  const run = (path: string) => cooper(['import', path, '--base-url', BASE, '--data', data]);
  const found = async (query: string) =>
    (await searchUrls(data, query)).map((url) => url.replace(BASE, '')).sort();

  await run(other);
  expect(await run(folder)).toMatch(/^6 pages searchable.*\n +5 +stored\n$/);
  expect(await found('stopper OR planks')).toEqual([
    'bungs.pdf',
    'index.html',
    'staves/index.html',
  ]);

  rmSync(join(folder, 'heads.txt'));
  writeFileSync(join(folder, 'hoops.md'), '# Hoops\nWillow once did the job');
  expect(await run(folder)).toMatch(/1 +stored\n +3 +unchanged\n +1 +dropped/);
  expect(await found('barrels')).toEqual([
    'bungs.pdf',
    'index.html',
    'staves/index.html',
    'taps.html',
  ]);
});

test('a base URL takes the place of the default one, but not of another', async () => {
  const data = temporaryFolder();
  const folder = temporaryFolder({ 'a.html': page('Staves', 'oak') });
  const run = (...args: string[]) => cooper(['import', folder, '--data', data, ...args]);
  await run();
  expect(await run('--base-url', BASE)).toMatch(/^1 page searchable/);
  expect(await searchUrls(data, 'oak')).toEqual([`${BASE}a.html`]);
  expect(await run('--base-url', 'https://mirror.test/')).toMatch(/^2 pages searchable/);
});

test('a damaged WARC file is imported up to the damage', async () => {
  const members = ['first', 'second'].map((name) =>
    gzipSync(warcResponse(BASE + name, page(name, 'archived'))),
  );
  const data = temporaryFolder({ 'a.warc.gz': Buffer.concat(members).subarray(0, -40) });
  const { code, stderr } = await runCooper(['import', join(data, 'a.warc.gz'), '--data', data]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('is damaged after record 1')]);
  expect(await searchUrls(data, 'archived')).toEqual([`${BASE}first`]);
});

test('a path that is not there gets one line', async () => {
  const { code, stderr } = await runCooper(['import', 'nowhere'], { cwd: temporaryFolder() });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^cooper: Cannot read .*nowhere: no such file or directory\n$/);
});
