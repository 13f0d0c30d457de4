import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listGenerations, type Manifest, manifestFiles, manifestName } from '@cooper/manifest';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cleanUp, cooper, page, searchUrls, temporaryFolder, waitFor } from '../support/index.ts';
import { type Fed, startFed } from '../indexing/fed-cooper.ts';

const at = (number: number) => `https://site.test/${number}`;
let original: Fed;
let manifest: Manifest;
let ranking: string[];

beforeAll(async () => {
  original = await startFed();
  const numbers = Array.from({ length: 12 }, (_, number) => number);
  await original.put(
    numbers.map((n) => ({ url: at(n), html: page(`Page ${n}`, `cask number${n}`, [at(n >> 1)]) })),
  );
  await original.settle();
  await original.put([
    { url: at(11), outcome: 'OUTCOME_GONE' },
    { url: at(10), html: page('Edited', 'cask', [at(9)]) },
  ]);
  await original.settle();
  await original.master.mergeSegments({});
  await original.settle();
  await original.stop();
  manifest = original.manifest();
  ranking = await searchUrls(original.data, 'cask');
});
afterAll(cleanUp);

function copyOf(folder = '') {
  const data = temporaryFolder();
  cpSync(join(original.data, folder), join(data, folder), { recursive: true });
  return data;
}

function damage(data: string, name: string) {
  const path = join(data, 'volume', name);
  writeFileSync(path, readFileSync(path).fill(0x55, 40, 60));
}

async function expectRecovered(fed: Fed) {
  const status = await fed.settle();
  await fed.stop();
  expect(await searchUrls(fed.data, 'cask')).toEqual(ranking);
  return status.warnings.join('\n');
}

test('the repository alone is enough to rebuild from', async () => {
  expect(ranking).toHaveLength(11);
  const data = copyOf('volume/repository');
  await cooper(['rebuild', '--data', data]);
  expect(await searchUrls(data, 'cask')).toEqual(ranking);
});

test('a lost links database is noticed, and remade with the index', async () => {
  const data = copyOf();
  rmSync(join(data, 'volume/links'), { recursive: true });
  const fed = await startFed(data);
  await expectRecovered(fed);
  expect(fed.manifest().segments[0].documents).not.toBe(manifest.segments[0].documents);
});

test.each([
  ['manifest', () => manifestName(manifest.generation)],
  ['document index', () => manifest.segments[0].documents],
])('a damaged %s is named and remade at the start', async (_, name) => {
  const data = copyOf();
  damage(data, name());
  expect(await expectRecovered(await startFed(data))).toContain(`${name()} is damaged`);
});

test('damage that a merge meets is named, and the index is rebuilt', async () => {
  const data = copyOf();
  const [barrels] = manifest.segments[0].barrels;
  damage(data, barrels);
  const fed = await startFed(data);
  await fed.put([{ url: at(12), html: page('More', 'tun') }]);
  await fed.settle();
  await fed.master.mergeSegments({});
  expect((await fed.settle()).warnings.join()).toContain(`${barrels} is damaged`);
  await fed.stop();
  expect((await searchUrls(data, 'cask')).sort()).toEqual(ranking.toSorted());
});

test('an exclude pattern drops its pages, and they return when it goes', async () => {
  const excluding = await startFed(copyOf(), ['crawl.exclude=/1,/manual/']);
  expect((await excluding.settle()).documents).toBe(9);
  await excluding.stop();
  const fed = await startFed(excluding.data);
  await fed.settle();
  expect(await fed.indexed()).toEqual(ranking.toSorted());
});

test('what has left the manifest is deleted after the grace period, orphans too', async () => {
  const data = copyOf();
  writeFileSync(join(data, 'volume/index/orphan.barrels'), '');
  writeFileSync(join(data, 'volume/work/orphan.forward'), '');
  const { volume, manifest: newest } = await startFed(data, ['index.graceSeconds=0.2']);
  const files = () => [...volume.list('index'), ...volume.list('work')];
  await waitFor(() => files().length === manifestFiles(newest()).length);
  expect(files()).toEqual(manifestFiles(newest()).sort());
  expect(listGenerations(volume)).toEqual([newest().generation]);
});
