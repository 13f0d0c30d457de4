import { readFileSync, truncateSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NewerFormatError } from './errors.ts';
import { HEADER_BYTES } from './file-header.ts';
import { encodeFrame, FRAME_BYTES } from './log-frame.ts';
import { LogWriter } from './log-writer.ts';
import { readLog } from './read-log.ts';
import {
  flipByte,
  LimitedDisk,
  PowerSupply,
  scratchFolders,
  seededRandom,
} from './testing/index.ts';
import { Volume } from './volume.ts';

const folder = scratchFolders(afterAll);
const format = { magic: 'sample', version: 2 };

function setUp(texts: string[] = []) {
  const limited = new LimitedDisk();
  const volume = new Volume([folder()], { disk: limited.disk });
  const writer = LogWriter.open(volume, 'log', format);
  const offsets = texts.map((text) => writer.append(Buffer.from(text)));
  return { limited, volume, writer, offsets, path: volume.pathOf('log') };
}

const textsOf = (volume: Volume, from?: number, to?: number) =>
  [...readLog(volume, 'log', format, from, to)].map(({ payload }) => payload?.toString());

test('ranges cut at any bytes yield each entry and each damage once', () => {
  const sizes = fc.array(fc.oneof(fc.nat(30), fc.nat(12_000)), { maxLength: 8 });
  const places = fc.array(fc.nat(), { maxLength: 4 });
  fc.assert(
    fc.property(sizes, places, places, (lengths, flips, cuts) => {
      const texts = lengths.map((length, index) => `${index}`.padEnd(length, '.'));
      const { volume, writer, path, offsets } = setUp(texts);
      writer.closeSync();
      const { size } = volume.stat('log')!;
      const flipped = [...new Set(flips.map((at) => at % size))];
      for (const at of flipped) flipByte(path, at);
      const isHit = (text: string, index: number) =>
        flipped.some(
          (at) => at >= offsets[index] && at < offsets[index] + FRAME_BYTES + text.length,
        );

      const whole = textsOf(volume);
      expect(whole.filter(Boolean)).toEqual(texts.filter((text, index) => !isHit(text, index)));
      expect(whole.includes(undefined)).toBe(flipped.length > 0);
      const bounds = [0, size, ...offsets.slice(2, 4), ...flipped, ...cuts.map((at) => at % size)];
      bounds.sort((a, b) => a - b);
      expect(bounds.slice(1).flatMap((to, at) => textsOf(volume, bounds[at], to))).toEqual(whole);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a payload that holds the image of a frame is not taken for one', () => {
  const { volume, writer, path } = setUp(['first']);
  writer.commitSync();
  const copy = readFileSync(path).subarray(HEADER_BYTES);
  const offset = writer.length + FRAME_BYTES + copy.length;
  const text = Buffer.from('forged');
  const end = offset + FRAME_BYTES + text.length;
  const forged = encodeFrame({ offset, end, salt: 1, checksum: crc32(text), commitStart: offset });
  const carrier = writer.append(Buffer.concat([copy, forged, text]));
  writer.append(Buffer.from('last'));
  writer.closeSync();
  for (let from = carrier + 1; from <= end; from++) expect(textsOf(volume, from)).toEqual(['last']);
  flipByte(path, carrier + 9);
  expect(textsOf(volume)).toEqual(['first', undefined, 'last']);
});

test('commits made during an fsync share the next', async () => {
  const { limited, volume, writer } = setUp();
  const commit = (text: string) => {
    writer.append(Buffer.from(text));
    return writer.commit();
  };
  await commit('a');
  limited.syncs = 0;
  const commits = [commit('b')];
  for (const text of 'cdef') {
    await Promise.resolve();
    commits.push(commit(text));
  }
  await Promise.all(commits);
  expect(limited.syncs).toBe(2);
  expect(writer.length).toBe(volume.stat('log')?.size);
  await writer.close();
  expect(textsOf(volume).join('')).toBe('abcdef');
});

test('a tail torn at any byte is dropped, and the log goes on', async () => {
  for (let lost = 1; lost <= FRAME_BYTES + 4; lost++) {
    const { volume, writer, path } = setUp(['kept', 'torn']);
    writer.commitSync();
    await writer.abandon();
    truncateSync(path, writer.length - lost);
    const resumed = LogWriter.open(volume, 'log', format);
    resumed.append(Buffer.from('next'));
    resumed.closeSync();
    expect(textsOf(volume)).toEqual(['kept', 'next']);
  }
});

test.each(['a seal', 'a later commit'])('damage before %s is not a torn tail', async (proof) => {
  const { volume, writer, path, offsets } = setUp(['one', 'two', 'three']);
  writer.commitSync();
  if (proof === 'a seal') await writer.close();
  else {
    writer.append(Buffer.from('four'));
    writer.commitSync();
    await writer.abandon();
  }
  flipByte(path, offsets[1] + FRAME_BYTES);
  LogWriter.open(volume, 'log', format).closeSync();
  expect(textsOf(volume).slice(0, 3)).toEqual(['one', undefined, 'three']);
});

test('a full disk fails the commit cleanly, and writing resumes once there is room', async () => {
  const { limited, volume, writer } = setUp(['before']);
  await writer.commit();
  limited.room = 30;
  writer.append(Buffer.from('does not fit'));
  await expect(writer.commit()).rejects.toThrow('no space');
  expect(volume.stat('log')?.size).toBe(writer.length);
  limited.room = FRAME_BYTES + 5;
  writer.append(Buffer.from('after'));
  await writer.close();
  expect(textsOf(volume)).toEqual(['before', 'after']);
});

test('a newer log is left untouched', async () => {
  const { volume, writer, path } = setUp(['entry']);
  writer.commitSync();
  await writer.abandon();
  truncateSync(path, writer.length - 1);
  const before = readFileSync(path);
  expect(() => LogWriter.open(volume, 'log', { ...format, version: 1 })).toThrow(NewerFormatError);
  expect(readFileSync(path)).toEqual(before);
});

test('power cuts lose no commit and leave no damage', () => {
  const random = seededRandom(1);
  const root = folder();
  const power = new PowerSupply(root, folder());
  power.switchOn();
  const acknowledged: string[] = [];
  let harmed = 0;
  for (let run = 0; run < 60; run++) {
    power.fuse = Math.floor(random() * 14);
    try {
      const writer = LogWriter.open(new Volume([root], { disk: power.disk }), 'log', format);
      for (let commit = 0; commit < 4; commit++) {
        const texts = [0, 1, 2].map((entry) => `${run}.${commit}.${entry}`.padEnd(400));
        for (const text of texts) writer.append(Buffer.from(text));
        writer.commitSync();
        acknowledged.push(...texts);
      }
      writer.closeSync();
    } catch (error) {
      if ((error as Error).message !== 'The power is off') throw error;
    }
    harmed += power.cut(random);
  }
  const volume = new Volume([root]);
  LogWriter.open(volume, 'log', format).closeSync();
  const texts = textsOf(volume);
  expect(texts).not.toContain(undefined);
  expect(texts.filter((text) => acknowledged.includes(text!))).toEqual(acknowledged);
  expect(harmed).toBeGreaterThan(10);
});
