import { utimesSync } from 'node:fs';
import { temporaryVolume } from '@cooper/barrels/testing';
import { createManifest, emptyManifest, listGenerations, manifestName } from '@cooper/manifest';
import { expect, test } from '@jest/globals';
import { Sweeper } from './sweeper.ts';

const volume = temporaryVolume();
const dateAt = (name: string, seconds: number) => utimesSync(volume.pathOf(name), seconds, seconds);

function write(name: string, seconds: number) {
  volume.writeFile(name, Buffer.from('x'));
  dateAt(name, seconds);
}

function publish(generation: number, files: string[], seconds: number) {
  createManifest(volume, { ...emptyManifest(), generation, tombstones: files });
  dateAt(manifestName(generation), seconds);
}

test('a file stays until the horizon passes the moment when it left the manifest', () => {
  for (const name of ['index/first', 'index/lasting', 'index/held', 'work/orphan']) write(name, 10);
  publish(1, ['index/first', 'index/lasting'], 10);
  write('index/young-orphan', 90);
  publish(2, ['index/lasting'], 100);
  const sweep = (seconds: number) => {
    // A new sweeper each time, as each short-lived command has.
    new Sweeper(volume).sweep(seconds * 1000, ['index/held']);
    return [...listGenerations(volume), ...volume.list('index'), ...volume.list('work')];
  };

  expect(sweep(50)).toEqual([
    1,
    2,
    'index/first',
    'index/held',
    'index/lasting',
    'index/young-orphan',
  ]);
  expect(sweep(99)).toEqual([1, 2, 'index/first', 'index/held', 'index/lasting']);
  expect(sweep(101)).toEqual([2, 'index/held', 'index/lasting']);
});

test('an old link analysis stays only while a task reads it', () => {
  for (const name of ['a.analysis', 'a.links', 'b.analysis', 'c.analysis', 'd.analysis']) {
    write(`links/${name}`, 10);
  }
  new Sweeper(volume).sweepAnalyses('links/c.analysis', ['links/b.analysis']);
  expect(volume.list('links')).toEqual(
    ['a.links', 'b.analysis', 'c.analysis', 'd.analysis'].map((name) => `links/${name}`),
  );
});
