import { readFileSync, writeFileSync } from 'node:fs';
import { Volume } from '@cooper/storage';
import { flipByte, LimitedDisk, scratchFolders } from '@cooper/storage/testing';
import fc from 'fast-check';
import { checkUrlDirectory } from './check.ts';
import { listChecksumFiles } from './checksum-index.ts';
import { UrlDirectory } from './url-directory.ts';
import { UNKNOWN_DEPTH } from './url-list.ts';

const LIST = 'links/a.urls';
const newFolder = scratchFolders(afterAll);
const newVolume = (disk = new LimitedDisk()) => new Volume([newFolder()], { disk: disk.disk });
const urlOf = (n: number) => `http://site.test/${n}`;
const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, n) => urlOf(from + n));
const resolve = async (directory: UrlDirectory, urls: string[]) => [
  ...(await directory.change((batch) => batch.resolve(urls))),
];

test('agrees with a map through spills, merges and restarts, though most checksums collide', async () => {
  const step = fc.oneof(fc.array(fc.nat(120), { maxLength: 40 }), fc.constant('restart'));
  const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
    const volume = newVolume();
    const options = {
      memoryBytes: 4400,
      checksum: (url: string) => url.charCodeAt(url.length - 1) % 3,
    };
    const model = new Map<string, number>();
    let directory = await UrlDirectory.open(volume, LIST, options);
    for (const numbers of steps) {
      if (typeof numbers === 'string') {
        await directory.abandon();
        directory = await UrlDirectory.open(volume, LIST, options);
        continue;
      }
      const urls = numbers.map(urlOf);
      for (const url of urls) if (!model.has(url)) model.set(url, model.size + 1);
      expect(await resolve(directory, urls)).toEqual(urls.map((url) => model.get(url)));
    }
    const all = range(0, 125);
    expect([...directory.lookup(all)]).toEqual(all.map((url) => model.get(url) ?? 0));
    const urls = [...model.values()].map((docId) => directory.firstListing(docId)?.url);
    expect(urls).toEqual([...model.keys()]);
    await directory.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('finds equal checksums that span the pages of a file', async () => {
  const options = { memoryBytes: 1, checksum: (url: string) => url.length };
  const directory = await UrlDirectory.open(newVolume(), LIST, options);
  await resolve(directory, range(0, 1300));
  expect(await resolve(directory, [0, 100, 999, 1000, 1299, 1300].map(urlOf))).toEqual([
    1, 101, 1000, 1001, 1300, 1301,
  ]);
  await directory.close();
});

test('keeps few checksum files, and remakes one that is damaged', async () => {
  const volume = newVolume();
  let directory = await UrlDirectory.open(volume, LIST, { memoryBytes: 1 });
  for (let from = 0; from < 1600; from += 50) await resolve(directory, range(from, from + 50));
  await directory.close();
  const files = listChecksumFiles(volume, LIST);
  expect(files).toHaveLength(5);
  expect(checkUrlDirectory(volume, LIST)(7, urlOf(6))).toBe(true);
  expect(checkUrlDirectory(volume, LIST)(7, urlOf(7))).toBe(false);

  flipByte(volume.pathOf(files[1]), 100);
  expect(() => checkUrlDirectory(volume, LIST)).toThrow(`${files[1]} is damaged`);
  directory = await UrlDirectory.open(volume, LIST, { memoryBytes: 1 });
  expect([...directory.lookup(range(0, 1600))]).toEqual(range(0, 1600).map((_, n) => n + 1));
  await directory.close();
  expect(checkUrlDirectory(volume, LIST)(1600)).toBe(true);
});

test('refuses a damaged URL list, and drops a torn tail', async () => {
  const volume = newVolume();
  const directory = await UrlDirectory.open(volume, LIST);
  await resolve(directory, range(0, 3));
  await resolve(directory, range(3, 6));
  await directory.abandon();
  const path = volume.pathOf(LIST);
  const whole = readFileSync(path);

  flipByte(path, whole.indexOf('site.test'));
  await expect(UrlDirectory.open(volume, LIST)).rejects.toThrow(`${LIST} is damaged`);
  writeFileSync(path, whole.subarray(0, -5));
  const torn = await UrlDirectory.open(volume, LIST);
  expect([...torn.lookup(range(2, 4))]).toEqual([3, 0]);
  await torn.close();
});

test('lists a URL when it is new, nearer, or twice as linked', async () => {
  const directory = await UrlDirectory.open(newVolume(), LIST);
  const link = (referrer: number, depth: number) =>
    directory.change((batch) => {
      const [docId] = batch.resolve([urlOf(0)]);
      batch.sight(docId, 'SOURCE_LINK', referrer, depth);
      batch.countLink(docId, referrer);
    });
  for (const [at, depth] of [5, 5, 6, 5, 5, 2, 2].entries()) await link(at + 10, depth);
  const { listings, cursor } = directory.readFeed(0, 100);
  expect(listings.map(({ referrer, depth, inlinks }) => [referrer, depth, inlinks])).toEqual([
    [10, 5, 1],
    [11, 5, 2],
    [13, 5, 4],
    [15, 2, 6],
  ]);
  expect(new Set(listings.map(({ url }) => url))).toEqual(new Set([urlOf(0)]));
  expect(directory.readFeed(cursor, 100)).toEqual({ listings: [], cursor });
  expect(directory.firstListing(1)?.referrer).toBe(10);
  await directory.close();
});

test('pages through the feed without gaps or repeats', async () => {
  const directory = await UrlDirectory.open(newVolume(), LIST);
  await resolve(directory, range(0, 100));
  const urls = [];
  for (let from = 0; from < directory.length;) {
    const { listings, cursor } = directory.readFeed(from, 20);
    expect(listings.length).toBeLessThan(40);
    urls.push(...listings.map(({ url }) => url));
    from = cursor;
  }
  expect(urls).toEqual(range(0, 100));
  await directory.close();
});

test('takes stored docIDs where they are free, and gives new ones above them', async () => {
  const directory = await UrlDirectory.open(newVolume(), LIST);
  const adopted = await directory.change((batch) => batch.adopt(range(0, 3), [5000, 3, 3]));
  expect([...adopted]).toEqual([5000, 3, 0]);
  expect(await resolve(directory, range(0, 3))).toEqual([5000, 3, 5001]);
  expect(directory.firstListing(3)?.depth).toBe(UNKNOWN_DEPTH);
  await directory.close();
});

test('takes one fsync for a change and none for no news, and a full disk changes nothing', async () => {
  const disk = new LimitedDisk();
  const directory = await UrlDirectory.open(newVolume(disk), LIST);
  await resolve(directory, range(0, 1));
  const { syncs } = disk;
  await resolve(directory, range(0, 100));
  await resolve(directory, range(0, 100));
  expect(disk.syncs - syncs).toBe(1);

  const seed = () =>
    directory.change((batch) =>
      [...batch.resolve(range(99, 101))].map((docId) => batch.sight(docId, 'SOURCE_SEED', 0, 0)),
    );
  disk.room = 10;
  await expect(seed()).rejects.toMatchObject({ code: 'ENOSPC' });
  expect([...directory.lookup(range(99, 101))]).toEqual([100, 0]);
  disk.room = Infinity;
  expect(await seed()).toEqual([true, true]);
  expect([...directory.lookup(range(99, 101))]).toEqual([100, 101]);
  await directory.close();
});
