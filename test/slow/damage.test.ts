import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { manifestFiles, readManifest } from '@cooper/manifest';
import { Volume } from '@cooper/storage';
import { flipByte } from '@cooper/storage/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { copyFixture, paths } from '../crashes/fixtures.ts';
import {
  cleanUp,
  cooper,
  orchard,
  page,
  ROOT,
  runCooper,
  serveSite,
  startCooper,
  temporaryFolder,
  waitFor,
} from '../support/index.ts';

afterEach(cleanUp);

const volumeOf = (data: string) => new Volume([join(data, 'volume')]);

test('a damaged record costs that page alone, and the advice of verify brings it back', async () => {
  const site = await serveSite(orchard(10));
  const data = temporaryFolder();
  const run = (...args: string[]) => cooper([...args, '--data', data]);
  await run('crawl', site.origin);
  const volume = volumeOf(data);
  const name = volume.list('repository').find((each) => each.endsWith('.pages'))!;
  flipByte(volume.pathOf(name), volume.readFile(name).indexOf('/tree/7.html'));
  const { code, stdout } = await runCooper(['verify', '--data', data]);
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`^${name} is damaged.*\nThe stored copy of \\S+/tree/7.html`));

  await run('compact');
  await run('rebuild');
  expect(await run('verify')).toMatch(/ 9 pages .*all is sound/);
  await run('revisit', '--refetch');
  await run('crawl');
  expect(await run('verify')).toMatch(/ 10 pages .*all is sound/);
});

test('a copy of the repository alone is a backup', async () => {
  const restored = temporaryFolder();
  const folder = 'volume/repository';
  cpSync(join(copyFixture(), folder), join(restored, folder), { recursive: true });
  await cooper(['rebuild', '--data', restored]);
  await cooper(['verify', '--data', restored]);
  expect(await paths(restored, 'barrel')).toEqual(['/', '/hoops', '/staves']);
});

test.each(['.pages', '.orders', '.documents', '.tombstones', '.links', '.urls', '.analysis'])(
  'a newer %s file is refused in one line, and no file is changed',
  async (extension) => {
    const data = copyFixture();
    const volume = volumeOf(data);
    const name = [...volume.listAll(), ...manifestFiles(readManifest(volume))].findLast((each) =>
      each.endsWith(extension),
    )!;
    const bytes = readFileSync(volume.pathOf(name));
    bytes.writeUInt32LE(999, 24);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, 28)), 28);
    writeFileSync(volume.pathOf(name), bytes);
    const contents = () => volume.listAll().map((each) => [each, crc32(volume.readFile(each))]);
    const before = contents();
    expect(await runCooper(['rebuild', '--data', data])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`^cooper: ${name} has format version 999.*Upgrade Cooper.*\n$`),
    });
    expect(contents()).toEqual(expect.arrayContaining(before));
  },
);

/** Runs a command with a small disk of its own at the folder that comes first. */
const ON_SMALL_DISK = ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=16m none "$0" && exec "$@"'];
const canMount = spawnSync('unshare', [...ON_SMALL_DISK, '/mnt', 'true']).status === 0;
const withMounts = canMount ? describe : describe.skip;

withMounts('on a small disk, which needs unshare', () => {
  test('a full disk pauses the crawl while searches go on', async () => {
    const site = await serveSite(orchard(10));
    const data = temporaryFolder();
    const program = ['unshare', ...ON_SMALL_DISK, data, process.execPath, `${ROOT}dist/cooper.js`];
    const started = await startCooper(['--data', data, site.origin], { program });
    await started.finished();
    const inside = `/proc/${started.child.pid}/root${data}`;
    const count = async (query: string) => {
      const response = await fetch(`${started.url}/api/search?q=${query}&limit=100`);
      return ((await response.json()) as { results?: unknown[] }).results?.length ?? 0;
    };

    const { bavail, bsize } = statfsSync(inside);
    writeFileSync(`${inside}/ballast`, Buffer.alloc(bavail * bsize - 500_000));
    site.pages['/tree/3.html'] = page('Tree 3', 'orchard quince');
    await cooper(['revisit', '--data', inside]);
    await started.printed(/The disk that holds \S+ is full/);
    expect(await cooper(['status', '--data', inside])).toMatch(/Warnings\n.* is full/);
    expect(() => writeFileSync(`${inside}/last-straw`, Buffer.alloc(1 << 20))).toThrow('ENOSPC');
    expect([await count('orchard'), await count('quince')]).toEqual([10, 0]);

    for (const name of ['ballast', 'last-straw']) rmSync(`${inside}/${name}`);
    await waitFor(async () => (await count('quince')) === 1);
    // SQLite would follow the link out of the mount namespace.
    const copy = temporaryFolder();
    cpSync(`${inside}/volume`, `${copy}/volume`, { recursive: true });
    expect(await cooper(['verify', '--data', copy])).toMatch(/ 10 pages .*all is sound/);
  });
});
