import { readdirSync, truncateSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DamagedFileError, NewerFormatError } from './errors.ts';
import { PAGE_BYTES } from './section-layout.ts';
import { SectionReader } from './section-reader.ts';
import { SectionWriter } from './section-writer.ts';
import { flipByte, LimitedDisk, scratchFolders } from './testing/index.ts';
import { Volume } from './volume.ts';

const folder = scratchFolders(afterAll);
const format = { magic: 'sample', version: 2 };
const filled = (length: number, seed = 0) => Buffer.alloc(length, `${seed} is not periodic in 2^n`);

function write(sections: Buffer[][], partBytes?: number) {
  const volume = new Volume([folder()], { disk: new LimitedDisk().disk, partBytes });
  const writer = new SectionWriter(volume, 'file', format);
  for (const [index, pieces] of sections.entries()) {
    writer.begin(`s${index}`);
    for (const piece of pieces) writer.write(piece);
  }
  return { volume, size: writer.finish() };
}

test('any range of any section reads as it was written', () => {
  const length = fc.oneof(fc.nat(40), fc.nat(300_000), fc.constant(16 * PAGE_BYTES - 32));
  const lengths = fc.array(fc.array(length, { maxLength: 3 }), { maxLength: 4 });
  fc.assert(
    fc.property(lengths, fc.nat(), fc.nat(), (sizes, a, b) => {
      const sections = sizes.map((pieces) => pieces.map(filled));
      const reader = SectionReader.open(write(sections, 100_000).volume, 'file', format);
      for (const [index, pieces] of sections.entries()) {
        const whole = Buffer.concat(pieces);
        const [from, to] = [a, b].map((n) => n % (whole.length + 1)).sort((x, y) => x - y);
        const target = Buffer.alloc(to - from + 3);
        reader.read(`s${index}`, from, to - from, target, 3);
        expect(target.subarray(3).equals(whole.subarray(from, to))).toBe(true);
        expect(reader.readAll(`s${index}`).equals(whole)).toBe(true);
        expect(reader.readAll(`s${index}`).byteOffset).toBe(0);
      }
      reader.verify();
      reader.close();
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a change to any byte is found, and is never taken for a newer format', () => {
  const { volume, size } = write([[filled(30)], [filled(20)]]);
  for (let position = 0; position < size; position++) {
    flipByte(volume.pathOf('file'), position);
    expect(() => SectionReader.open(volume, 'file', format).readAll('s0')).toThrow(
      DamagedFileError,
    );
    flipByte(volume.pathOf('file'), position);
  }
  for (let length = size - 1; length >= 0; length--) {
    truncateSync(volume.pathOf('file'), length);
    expect(() => SectionReader.open(volume, 'file', format)).toThrow(DamagedFileError);
  }
});

test('a damaged page fails only the reads that touch it, every time', () => {
  const { volume } = write([[filled(5 * PAGE_BYTES)]]);
  flipByte(volume.pathOf('file'), 2 * PAGE_BYTES + 500);
  const reader = SectionReader.open(volume, 'file', format);
  const target = Buffer.alloc(10);
  reader.read('s0', 0, 10, target);
  expect(() => reader.read('s0', 2 * PAGE_BYTES, 10, target)).toThrow(DamagedFileError);
  expect(() => reader.readAll('s0')).toThrow(DamagedFileError);
  expect(() => reader.verify()).toThrow(`file is damaged: the page at byte ${2 * PAGE_BYTES}`);
  expect(() => reader.read('s0', 5 * PAGE_BYTES - 5, 10, target)).toThrow('has no bytes');
});

test('a newer version and another format are refused', () => {
  const { volume } = write([]);
  const open = (other: object) => SectionReader.open(volume, 'file', { ...format, ...other });
  expect(() => open({ version: 1 })).toThrow(NewerFormatError);
  expect(() => open({ magic: 'other' })).toThrow('it holds "sample", not "other"');
  expect(open({ version: 3 }).version).toBe(2);
});

test('a full disk leaves nothing behind', () => {
  const limited = new LimitedDisk();
  limited.room = 1000;
  const volume = new Volume([folder()], { disk: limited.disk });
  const writer = new SectionWriter(volume, 'file', format);
  writer.begin('large');
  expect(() => writer.write(filled(1 << 20))).toThrow('no space');
  expect(readdirSync(volume.directories[0])).toEqual([]);
});
