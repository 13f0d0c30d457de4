import { appendFileSync, copyFileSync, readFileSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { LogWriter, NewerFormatError, Volume } from '@cooper/storage';
import {
  flipByte,
  LimitedDisk,
  PowerSupply,
  scratchFolders,
  seededRandom,
} from '@cooper/storage/testing';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compactRepository } from './compact.ts';
import { readRecord, readRecordHeads, readRecords } from './read-records.ts';
import { REPOSITORY_FORMAT } from './record-format.ts';
import { RepositoryWriter } from './repository-writer.ts';
import { allRecords, logRecord, order, pageRecord } from './testing/records.ts';

const folder = scratchFolders(afterAll);
const newVolume = () => new Volume([folder()], { disk: new LimitedDisk().disk });
const bodiesOf = (volume: Volume) => allRecords(volume).map(({ page }) => page?.body.toString());

test('pages and log records read back as stored', async () => {
  const text = fc.string({ unit: 'grapheme' });
  const visit = {
    docId: fc.integer({ min: 1, max: 2 ** 32 - 1 }),
    version: fc.maxSafeNat(),
    url: text,
  };
  const large = fc.nat(200_000).map((length) => Buffer.alloc(length, 'a long page'));
  const page = fc.record({
    ...visit,
    headers: fc.array(fc.record({ name: text, value: text }), { maxLength: 3 }),
    body: fc.oneof(
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      large,
    ),
    imported: fc.boolean(),
  });
  const line = fc.record({
    ...visit,
    outcome: fc.constantFrom('OUTCOME_FAILED' as const, 'OUTCOME_UNREADABLE' as const),
    httpStatus: fc.nat(599),
    detail: text,
    target: text,
  });
  const printed = (record?: { body: Buffer }) => ({
    ...record,
    body: record?.body.toString('hex'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(page, { maxLength: 4 }), fc.array(line), async (pages, log) => {
      const volume = newVolume();
      const writer = new RepositoryWriter(volume);
      await writer.store({ pages, log });
      await writer.close();
      const records = allRecords(volume);
      expect(records.filter((each) => each.page).map((each) => printed(each.page))).toEqual(
        pages.map((each) => ({ ...printed(each), checksum: crc32(each.body) })),
      );
      expect(records.flatMap((each) => each.log ?? [])).toEqual(log);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a file is readable alone, under any name, and its bodies are plain zlib', async () => {
  const volume = newVolume();
  const writer = new RepositoryWriter(volume);
  await writer.store({ pages: [pageRecord(7, 1, 'hello')] });
  const elsewhere = newVolume();
  copyFileSync(volume.pathOf(writer.files[0].name), elsewhere.pathOf('copy'));
  const [{ page }] = readRecordHeads(elsewhere, 'copy');
  expect(inflateSync(page!.compressed).toString()).toBe('hello');
  await writer.close();
});

test('a page that holds a repository file adds no records, even when it is damaged', async () => {
  const volume = newVolume();
  const writer = new RepositoryWriter(volume, { compressionLevel: 0 });
  await writer.store({ pages: [pageRecord(1, 1, 'first')] });
  const { name, length } = writer.files[0];
  const image = readFileSync(volume.pathOf(name));
  await writer.store({ pages: [pageRecord(2, 1, image), pageRecord(3, 1, 'last')] });
  await writer.close();
  expect([...readRecords(volume, name, length + 1)].map(({ page }) => page?.docId)).toEqual([3]);
  flipByte(volume.pathOf(name), length + 1);
  expect(bodiesOf(volume)).toEqual(['first', undefined, 'last']);
  expect(readRecord(volume, name, length)?.damage).toContain(`${name} is damaged: bytes ${length}`);
  expect(readRecord(volume, name, length + 1)).toBeUndefined();
});

test('each start writes new files, and earlier ones keep their lengths', async () => {
  const volume = newVolume();
  const crashed = new RepositoryWriter(volume);
  await crashed.store({ pages: [pageRecord(1, 1, 'acknowledged')] });
  const [first] = crashed.files;
  appendFileSync(volume.pathOf(first.name), 'half of a record');

  for (const docId of [2, 3]) {
    const writer = new RepositoryWriter(volume);
    expect(writer.files[0]).toMatchObject({ name: first.name, length: first.length, sealed: true });
    await writer.store({ pages: [pageRecord(docId, 1, 'later')] });
    expect(writer.files).toHaveLength(docId);
    await writer.close();
  }
  expect(bodiesOf(volume)).toEqual(['acknowledged', 'later', 'later']);
});

test('concurrent batches roll over into new files and none is lost', async () => {
  const volume = newVolume();
  const writer = new RepositoryWriter(volume, { fileBytes: 300 });
  const caller = async (first: number) => {
    for (let docId = first; docId < first + 20; docId++) {
      await writer.store({ pages: [pageRecord(docId, 1, 'x'.repeat(docId % 7 ? 10 : 70_000))] });
      const listed = writer.files.flatMap(({ name, length }) => [
        ...readRecordHeads(volume, name, 0, length),
      ]);
      expect(listed.map(({ page }) => page?.docId)).toContain(docId);
    }
  };
  await Promise.all([1, 21, 41].map(caller));
  await writer.close();
  expect(allRecords(volume)).toHaveLength(60);
  expect(writer.files.length).toBeGreaterThan(5);
});

test('a newer file is refused before anything is mended', async () => {
  const volume = newVolume();
  const crashed = new RepositoryWriter(volume);
  await crashed.store({ log: [logRecord(1, 1, 'OUTCOME_GONE')] });
  const path = volume.pathOf(crashed.files[0].name);
  const before = readFileSync(path);
  const newer = { ...REPOSITORY_FORMAT, version: REPOSITORY_FORMAT.version + 1 };
  LogWriter.open(volume, 'repository/z.pages', newer).closeSync();
  expect(() => new RepositoryWriter(volume)).toThrow(NewerFormatError);
  expect(readFileSync(path)).toEqual(before);
});

test('power cuts during stores, recovery and compaction lose nothing acknowledged', async () => {
  const random = seededRandom(1);
  const root = folder();
  const power = new PowerSupply(root, folder());
  power.switchOn();
  const newest = new Map<number, number>();
  const seeds: string[] = [];
  let version = 0;
  let harmed = 0;
  for (let run = 0; run < 60; run++) {
    power.fuse = Math.floor(random() * 70);
    try {
      const volume = new Volume([root], { disk: power.disk });
      const writer = new RepositoryWriter(volume, { compressionLevel: 0, fileBytes: 4000 });
      for (let batch = 0; batch < 3; batch++) {
        const docIds = [0, 1, 2].map(() => 1 + Math.floor(random() * 12));
        const pages = docIds.map((docId) => pageRecord(docId, ++version, ' '.repeat(600)));
        const orders = batch === 1 ? [order('ORDER_KIND_ADD_SEED', `http://${run}.test/`)] : [];
        await writer.store({ pages, orders });
        for (const page of pages) newest.set(page.docId, page.version);
        seeds.push(...orders.map(({ url }) => url));
      }
      await compactRepository(volume, writer, { bans: [], deadShare: 0, docIdsPerPass: 16 });
      await writer.close();
    } catch (error) {
      if ((error as Error).message !== 'The power is off') throw error;
    }
    harmed += power.cut(random);

    const records = allRecords(new Volume([root]));
    expect(records.flatMap(({ damage }) => damage ?? [])).toEqual([]);
    const isStored = ([docId, least]: [number, number]) =>
      records.some(({ page }) => page?.docId === docId && page.version >= least);
    expect([...newest].filter((entry) => !isStored(entry))).toEqual([]);
  }
  const survivor = new RepositoryWriter(new Volume([root]));
  expect(survivor.policy.seeds).toEqual(expect.arrayContaining(seeds));
  expect(survivor.damagedOrders).toEqual([]);
  expect(harmed).toBeGreaterThan(20);
});
