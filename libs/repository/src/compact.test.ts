import { createHash } from 'node:crypto';
import type { LogRecord, PageRecord } from '@cooper/protos';
import { Volume } from '@cooper/storage';
import { flipByte, LimitedDisk, scratchFolders } from '@cooper/storage/testing';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compactRepository } from './compact.ts';
import { Compactor } from './compactor.ts';
import { readRecord, readRecords } from './read-records.ts';
import { removesPage } from './record-format.ts';
import { RepositoryWriter } from './repository-writer.ts';
import { allRecords, logRecord, order, pageRecord, urlOf } from './testing/records.ts';

const folder = scratchFolders(afterAll);
const everything = { bans: [], deadShare: 0, docIdsPerPass: 256 };

function setUp(fileBytes = 1 << 26) {
  const limited = new LimitedDisk();
  const volume = new Volume([folder()], { disk: limited.disk });
  return { limited, volume, writer: new RepositoryWriter(volume, { fileBytes }) };
}

const noise = (seed: number, length: number) =>
  createHash('shake128', { outputLength: length }).update(`${seed}`).digest();

const docIds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The versions that a rebuild needs, worked out the slow way. */
function needed(records: (PageRecord | LogRecord)[], banned: number): number[] {
  const decides = (record: PageRecord | LogRecord) =>
    'body' in record || removesPage(record.outcome);
  const isNeeded = (record: PageRecord | LogRecord) => {
    const later = records.filter((r) => r.docId === record.docId && r.version > record.version);
    if ('body' in record && record.docId === banned) return false;
    return decides(record) ? !later.some(decides) : later.length === 0;
  };
  return records
    .filter(isNeeded)
    .map(({ version }) => version)
    .sort((a, b) => a - b);
}

test('exactly what a rebuild needs is kept, where it was', async () => {
  const kind = fc.constantFrom('page', 'page', 'OUTCOME_GONE', 'OUTCOME_FAILED');
  const step = fc.tuple(fc.integer({ min: 1, max: 6 }), kind, fc.nat(9), fc.nat(5));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      const { volume, writer } = setUp(400);
      const records = [];
      for (const [index, [docId, what, age, luck]] of steps.entries()) {
        const version = age * 100 + index + 1;
        const record =
          what === 'page' ? pageRecord(docId, version, 'text') : logRecord(docId, version, what);
        const copies = luck === 0 ? [record, record] : [record];
        await writer.store({ [what === 'page' ? 'pages' : 'log']: copies });
        records.push(...copies);
        if (luck === 1) await compactRepository(volume, writer, everything);
      }
      const before = allRecords(volume);
      const lengths = writer.files.map(({ name, length }) => ({ name, length }));
      const bans = [order('ORDER_KIND_BAN', urlOf(3))];
      await compactRepository(volume, writer, { ...everything, bans, docIdsPerPass: 4 });
      await writer.close();

      const after = allRecords(volume);
      const versions = after.map(({ page, log }) => (page ?? log)!.version);
      expect(versions.sort((a, b) => a - b)).toEqual(needed(records, 3));
      expect(before).toEqual(expect.arrayContaining(after));
      for (const { name, length } of new RepositoryWriter(volume).files) {
        expect(lengths).toContainEqual({ name, length });
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('pointers and splits work in a large compacted file, around damage too', async () => {
  const { volume, writer } = setUp();
  const pages = docIds(200).map((docId) => pageRecord(docId, 1, noise(docId, 1500)));
  const gone = docIds(200).filter((docId) => docId % 3 === 0);
  await writer.store({ pages, log: gone.map((docId) => logRecord(docId, 2, 'OUTCOME_GONE')) });
  const { name, length } = writer.files[0];
  const before = [...readRecords(volume, name)];
  const result = await compactRepository(volume, writer, everything);
  expect(result.erasedRecords).toBe(gone.length);
  expect(result.bytesAfter).toBeLessThan(result.bytesBefore * 0.7);
  for (const { offset, page } of before) {
    const found = readRecord(volume, name, offset)?.page?.checksum;
    expect(found).toBe(gone.includes(page!.docId) ? undefined : page!.checksum);
  }

  flipByte(volume.pathOf(name), 100_000);
  const read = (from: number, to: number) =>
    [...readRecords(volume, name, from, to)].map(({ page }) => page?.docId);
  const whole = read(0, length);
  expect(whole).toHaveLength(200 - gone.length);
  expect(whole.filter((docId) => docId === undefined)).toHaveLength(1);
  const starts = docIds(Math.ceil(length / 999)).map((split) => (split - 1) * 999);
  expect(starts.flatMap((from) => read(from, from + 999))).toEqual(whole);
  await writer.close();
});

test('pages stored during a pass are kept', async () => {
  const { volume, writer } = setUp();
  await writer.store({ pages: [pageRecord(1, 1, 'old'), pageRecord(1, 2, 'new')] });
  const pass = compactRepository(volume, writer, everything);
  for (const docId of [2, 3, 4]) await writer.store({ pages: [pageRecord(docId, 1, 'more')] });
  await pass;
  await writer.close();
  const bodies = allRecords(volume).map(({ page }) => page?.body.toString());
  expect(bodies).toEqual(['new', 'more', 'more', 'more']);
});

test('a page is not erased on account of another URL with its docID', async () => {
  const { volume, writer } = setUp();
  await writer.store({
    pages: [pageRecord(1, 1, 'a'), { ...pageRecord(1, 2, 'b'), url: urlOf(9) }],
  });
  expect((await compactRepository(volume, writer, everything)).erasedRecords).toBe(0);
  await writer.close();
});

test('a full disk leaves the file as it was', async () => {
  const { limited, volume, writer } = setUp();
  await writer.store({ pages: [pageRecord(1, 1, 'old'), pageRecord(1, 2, noise(1, 500))] });
  limited.room = 200;
  await expect(compactRepository(volume, writer, everything)).rejects.toThrow('no space');
  expect(allRecords(volume).map(({ page }) => page?.version)).toEqual([1, 2]);
});

test('many recrawls over many starts keep the repository near its live size', async () => {
  const { volume } = setUp();
  let largest = 0;
  for (let version = 1; version <= 20; version++) {
    const writer = new RepositoryWriter(volume);
    const changed = docIds(10).filter((docId) => version === 1 || (docId + version) % 4 === 0);
    await writer.store({ pages: changed.map((id) => pageRecord(id, version, noise(id, 120_000))) });
    await new Compactor(volume, writer, { undoMs: 0 }).compactIfDue();
    await writer.close();
    largest = Math.max(largest, writer.storedBytes);
  }
  expect(largest).toBeLessThan(2 * 10 * 120_000);
});

test('banned pages outlast the time for undoing only until the next pass', async () => {
  const { volume, writer } = setUp();
  const orders = [order('ORDER_KIND_BAN', urlOf(1))];
  await writer.store({ pages: [pageRecord(1, 1, 'secret'), pageRecord(2, 1, 'open')], orders });
  expect(await new Compactor(volume, writer, { undoMs: 60_000 }).compactIfDue()).toBeUndefined();
  const compactor = new Compactor(volume, writer, { undoMs: 0 });
  expect(await compactor.compactIfDue()).toMatchObject({ erasedRecords: 1 });
  expect(await compactor.compactIfDue()).toBeUndefined();
  await writer.close();
  expect(allRecords(volume).map(({ page }) => page?.docId)).toEqual([2]);
  expect(new RepositoryWriter(volume).policy.bans).toHaveLength(1);
});
