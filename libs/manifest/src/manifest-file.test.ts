import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Volume } from '@cooper/storage';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createManifest, manifestName, readManifest } from './manifest-file.ts';
import { emptyManifest } from './manifest.ts';
import { watchManifest } from './watch-manifest.ts';

let volume: Volume;
beforeEach(() => {
  volume = new Volume([mkdtempSync(join(tmpdir(), 'cooper-manifest-'))]);
});
afterEach(() => rmSync(volume.directories[0], { recursive: true }));

const generation = (number: number, linksEpoch = '') => ({
  ...emptyManifest(),
  generation: number,
  linksEpoch,
});

function edit(number: number, from: string, to: string) {
  const path = volume.pathOf(manifestName(number));
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

test('reads the newest generation, or the one asked for', () => {
  expect(readManifest(volume)).toEqual(emptyManifest());
  for (const number of [9, 10]) createManifest(volume, generation(number, `époque ${number}`));
  expect(readManifest(volume)).toEqual(generation(10, 'époque 10'));
  expect(readManifest(volume, 9)).toEqual(generation(9, 'époque 9'));
  expect(() => readManifest(volume, 8)).toThrow(expect.objectContaining({ code: 'ENOENT' }));
});

test('the second writer of a generation loses', () => {
  expect(createManifest(volume, generation(1, 'first'))).toBe(true);
  expect(createManifest(volume, generation(1, 'second'))).toBe(false);
  expect(readManifest(volume).linksEpoch).toBe('first');
});

test('refuses a damaged manifest and a newer format', () => {
  createManifest(volume, generation(1));
  edit(1, 'false', 'true');
  expect(() => readManifest(volume)).toThrow('checksum is wrong');
  edit(1, 'cooper-manifest 1', 'cooper-manifest 2');
  expect(() => readManifest(volume)).toThrow('format version 2');
});

test('a watcher follows generations from an empty volume, and retries one that failed', async () => {
  const seen: number[] = [];
  const errors: string[] = [];
  const { promise, resolve } = deferred();
  const stop = watchManifest(
    volume,
    (manifest) => {
      seen.push(manifest.generation);
      if (seen.length === 2) throw new Error('Not yet');
      if (manifest.generation === 2) resolve();
      else createManifest(volume, generation(manifest.generation + 1));
    },
    (error) => errors.push(error.message),
  );
  await promise;
  stop();
  expect(seen).toEqual([0, 1, 1, 2]);
  expect(errors).toEqual(['Not yet']);
});

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}
