import { appendFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createManifest, type Manifest, manifestFiles, readManifest } from '@cooper/manifest';
import { Tombstones } from '@cooper/publication';
import { openVolume, type Volume } from '@cooper/storage';
import { flipByte } from '@cooper/storage/testing';
import { verifyData } from '@cooper/verify';
import { afterAll, expect, test } from '@jest/globals';
import { copyFixture } from './crashes/fixtures.ts';
import { cleanUp } from './support/index.ts';

afterAll(cleanUp);

function setUp() {
  const settings = { data: copyFixture(), storage: { directories: [] } };
  const volume = openVolume(settings);
  const faults = () =>
    verifyData(settings)
      .faults.map(({ message }) => message)
      .join('\n');
  const pages = volume.list('repository').filter((name) => name.endsWith('.pages'));
  return { data: settings.data, volume, faults, pages };
}

test('a changed byte anywhere in any file is found, and the file is named', () => {
  const { volume, faults } = setUp();
  const names = ['repository', 'links'].flatMap((folder) => volume.list(folder));
  names.push(volume.list('index/manifests').at(-1)!, ...manifestFiles(readManifest(volume)));
  expect(names.length).toBeGreaterThan(12);
  for (const name of names) {
    for (const share of [0.05, 0.6]) {
      const position = Math.floor(volume.stat(name)!.size * share);
      flipByte(volume.pathOf(name), position);
      expect(faults()).toContain(name);
      flipByte(volume.pathOf(name), position);
    }
  }
  expect(faults()).toBe('');
});

test('a missing file of the index is named', () => {
  const { volume, faults } = setUp();
  for (const name of manifestFiles(readManifest(volume))) {
    const bytes = volume.readFile(name);
    volume.remove(name);
    expect(faults()).toContain(`${name} is missing`);
    volume.writeFile(name, bytes);
  }
});

test('damage to a file that has left the index is noted, and is no fault', () => {
  const { data, volume } = setUp();
  volume.writeFile('index/old.barrels', Buffer.from('garbage'));
  expect(verifyData({ data, storage: { directories: [] } })).toMatchObject({
    faults: [],
    notes: [expect.stringContaining('index/old.barrels is damaged')],
  });
});

test('a torn tail is no fault, but the loss of what was indexed is', () => {
  const { volume, faults, pages } = setUp();
  appendFileSync(volume.pathOf(pages[1]), 'half of a record');
  expect(faults()).toBe('');
  truncateSync(volume.pathOf(pages[1]), 100);
  expect(faults()).toContain(`${pages[1]} is cut short`);
  rmSync(volume.pathOf(pages[0]));
  expect(faults()).toMatch(new RegExp(`The stored copy of \\S+/staves is not in ${pages[0]}`));
});

test.each<[string, (manifest: Manifest, volume: Volume) => Partial<Manifest>]>([
  ['is not in the index, though it is stored', () => ({ segments: [] })],
  ['is in the index twice', ({ segments }) => ({ segments: [...segments, ...segments] })],
  ['which is removed or excluded', () => ({ excluded: { bans: [], patterns: ['*/staves'] } })],
  [
    'which has left the index',
    (_, volume) => {
      const tombstones = new Tombstones(volume);
      tombstones.add({ docId: 1, version: Number.MAX_SAFE_INTEGER });
      tombstones.save();
      return { tombstones: tombstones.files };
    },
  ],
])('a manifest with sound checksums is caught out: %s', (fault, change) => {
  const { volume, faults } = setUp();
  const manifest = readManifest(volume);
  createManifest(volume, {
    ...manifest,
    ...change(manifest, volume),
    generation: manifest.generation + 1,
  });
  expect(faults()).toContain(fault);
});

test('a damaged frontier is named', () => {
  const { data, faults } = setUp();
  const path = join(data, 'frontier/frontier.sqlite');
  truncateSync(path, statSync(path).size / 2);
  expect(faults()).toContain('frontier/frontier.sqlite is damaged');
});
