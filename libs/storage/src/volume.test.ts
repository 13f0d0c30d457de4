import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DescriptorPool } from './descriptor-pool.ts';
import { uniqueName } from './names.ts';
import { LimitedDisk, PowerSupply, scratchFolders, seededRandom } from './testing/index.ts';
import { Volume } from './volume.ts';

const folder = scratchFolders(afterAll);
const { disk } = new LimitedDisk();

test('a file in parts reads as one, whatever the order of the directories', () => {
  const steps = fc.array(fc.oneof(fc.uint8Array({ maxLength: 70 }), fc.nat(100)));
  fc.assert(
    fc.property(steps, fc.nat(200), fc.nat(200), (changes, position, length) => {
      const directories = [folder(), folder(), folder()];
      const options = { partBytes: 16, disk, pool: new DescriptorPool(2) };
      const file = new Volume(directories, options).create('a/b');
      let expected = Buffer.alloc(0);
      for (const change of changes) {
        if (typeof change === 'number') {
          expected = expected.subarray(0, change);
          file.truncate(expected.length);
        } else {
          expected = Buffer.concat([expected, change]);
          file.append(change);
        }
      }
      file.close();

      const volume = new Volume(directories.toReversed(), options);
      const reopened = volume.open('a/b');
      expect(reopened.slice(position, length)).toEqual(
        expected.subarray(position, position + length),
      );
      reopened.close();
      expect(volume.stat('a/b')?.size).toBe(expected.length);
      expect(volume.listAll()).toEqual(['a/b']);
      volume.remove('a/b');
      const left = directories.flatMap((each) => readdirSync(each, { recursive: true }));
      expect(left.filter((name) => name !== 'a')).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('offsets go past 32 bits', () => {
  const volume = new Volume([folder()], { partBytes: 2 ** 33, disk });
  const file = volume.create('sparse');
  file.truncate(2 ** 33 - 2);
  file.append(Buffer.from('across'));
  file.close();
  const reopened = volume.open('sparse');
  expect(reopened.slice(2 ** 33 - 2, 99).toString()).toBe('across');
  reopened.close();
});

test('files are spread over the directories, and few descriptors serve them all', () => {
  const pool = new DescriptorPool(4);
  const volume = new Volume([folder(), folder()], { pool, disk });
  const names = Array.from({ length: 30 }, (_, index) => `file-${index}`);
  for (const name of names) volume.writeFile(name, Buffer.from(name));
  const files = names.map((name) => volume.open(name));
  expect(files.map((file) => file.slice(0, 99).toString())).toEqual(names);
  expect(pool.size).toBe(4);
  for (const directory of volume.directories) {
    expect(readdirSync(directory).length).toBeGreaterThan(5);
  }
  for (const file of files) file.close();
  expect(pool.size).toBe(0);
});

test('a replaced file stays in one place after a directory is added', () => {
  const directories = [folder(), folder()];
  for (const name of 'abcdef') {
    new Volume([directories[1]], { disk }).writeFile(name, Buffer.from('old'));
    new Volume(directories, { disk }).writeFile(name, Buffer.from('new'));
  }
  expect(readdirSync(directories[0])).toEqual([]);
});

test('a small file costs two fsyncs', () => {
  const counted = new LimitedDisk();
  new Volume([folder()], { disk: counted.disk }).writeFile('small', Buffer.from('x'));
  expect(counted.syncs).toBe(2);
});

test('only the first exclusive create wins', () => {
  const volume = new Volume([folder()]);
  expect(volume.createExclusive('index/1', Buffer.from('first'))).toBe(true);
  expect(volume.createExclusive('index/1', Buffer.from('second'))).toBe(false);
  expect(volume.readFile('index/1').toString()).toBe('first');
  expect(readdirSync(volume.pathOf('index'))).toEqual(['1']);
});

test('after a power cut a file is whole or absent, and whole if its call returned', () => {
  const content = Buffer.alloc(2000, 'x');
  let harmed = 0;
  for (let fuse = 0; fuse < 70; fuse++) {
    const root = folder();
    const power = new PowerSupply(root, folder());
    power.switchOn();
    power.fuse = fuse;
    const volume = new Volume([root], { disk: power.disk, partBytes: 1500 });
    const done = [];
    try {
      for (const name of ['a/b/1', 'a/b/2']) {
        volume.writeFile(name, content);
        done.push(name);
      }
      volume.createExclusive('c/3', content);
      done.push('c/3');
    } catch (error) {
      if ((error as Error).message !== 'The power is off') throw error;
    }
    harmed += power.cut(seededRandom(fuse));
    const after = new Volume([root], { partBytes: 1500 });
    expect(after.listAll()).toEqual(expect.arrayContaining(done));
    for (const name of after.listAll()) expect(after.stat(name)?.size).toBe(content.length);
  }
  expect(harmed).toBeGreaterThan(20);
});

test('only idle drafts are swept', () => {
  const volume = new Volume([folder()], { disk });
  const dead = volume.draft('index/dead');
  utimesSync(join(volume.pathOf('index'), readdirSync(volume.pathOf('index'))[0]), 1, 1);
  const live = volume.draft('index/live');
  expect(volume.list('index')).toEqual([]);
  volume.sweepDrafts(60_000);
  live.publish();
  expect(readdirSync(volume.pathOf('index'))).toEqual(['live']);
  for (const file of [dead, live]) file.close();
});

test('names cannot leave the volume', () => {
  expect(() => new Volume([folder()]).open('index/../../x')).toThrow('not a name on the volume');
});

test('unique names sort by age', () => {
  const names = Array.from({ length: 2000 }, () => uniqueName('index', 'x'));
  expect([...new Set(names)].sort()).toEqual(names);
});
