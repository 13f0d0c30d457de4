import type { SegmentSource } from '@cooper/barrels';
import { buildBlock, buildSegment, temporaryVolume } from '@cooper/barrels/testing';
import { emptyManifest } from '@cooper/manifest';
import { Volume } from '@cooper/storage';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Catalog } from './catalog.ts';
import { findDocuments } from './find-documents.ts';
import { openCatalog } from './open-catalog.ts';
import type { OpenSegment } from './open-segment.ts';
import { Publisher } from './publisher.ts';

const scratch = temporaryVolume();
let volumes = 0;
const newVolume = () => new Volume([scratch.pathOf(`${volumes++}`)]);

const urlOf = (docId: number) => `http://site.test/${docId % 3}/${docId}`;
const folder = (number: number) => ({ url: `http://site.test/${number}/`, prefix: true });

function segmentOf(volume: Volume, sources: SegmentSource[]) {
  return { ...buildSegment(volume, sources), analysis: '', unfetched: false };
}

function sorted(volume: Volume, copies: { docId: number; version: number }[]) {
  const pages = copies.map((copy) => ({ ...copy, url: urlOf(copy.docId) }));
  return segmentOf(volume, [buildBlock(volume, pages)]);
}

function liveCopies(catalog: Catalog) {
  const { documents = [] } = findDocuments(catalog, {
    url: '',
    prefix: true,
    limit: 99,
    after: '',
  });
  return documents.map(({ url, version }) => `${url} ${Number(version)}`);
}

const copy = fc.record({
  docId: fc.integer({ min: 1, max: 9 }),
  version: fc.integer({ min: 1, max: 9 }),
});
const change = fc.oneof(
  { weight: 5, arbitrary: fc.record({ admit: fc.array(copy, { minLength: 1, maxLength: 5 }) }) },
  { weight: 3, arbitrary: fc.record({ bury: copy }) },
  { weight: 1, arbitrary: fc.record({ ban: fc.nat(2) }) },
  { weight: 4, arbitrary: fc.constant('start or end a merge') },
  { weight: 1, arbitrary: fc.constant('restart') },
);

test('the newest version is live unless it is removed, whatever the order, merges and restarts', () => {
  fc.assert(
    fc.property(fc.array(change, { minLength: 10, maxLength: 20 }), (changes) => {
      const volume = newVolume();
      let publisher = new Publisher(volume, openCatalog(volume));
      let merge: { sources: OpenSegment[]; output: ReturnType<typeof segmentOf> } | undefined;
      const [stored, removed] = [Array<number>(10).fill(0), Array<number>(10).fill(0)];
      const banned = new Set<number>();

      for (const step of changes) {
        const { catalog } = publisher;
        if (step === 'restart') {
          publisher.publish();
          catalog.close();
          [publisher, merge] = [new Publisher(volume, openCatalog(volume)), undefined];
        } else if (step === 'start or end a merge') {
          if (merge) catalog.replace(merge.sources, merge.output);
          const sources = merge ? [] : catalog.segments.slice(0, 3);
          sources.forEach((source) => source.save());
          const inputs = sources.map(({ files }) => ({ kind: 'segment' as const, segment: files }));
          merge = sources.length > 0 ? { sources, output: segmentOf(volume, inputs) } : undefined;
        } else if ('admit' in step) {
          catalog.admit(sorted(volume, step.admit));
          for (const { docId, version } of step.admit)
            stored[docId] = Math.max(stored[docId], version);
        } else if ('bury' in step) {
          catalog.bury([step.bury]);
          removed[step.bury.docId] = Math.max(removed[step.bury.docId], step.bury.version);
        } else {
          catalog.exclude({ bans: [...banned.add(step.ban)].map(folder), patterns: [] });
        }

        const expected = stored.flatMap((version, docId) =>
          version > removed[docId] && !banned.has(docId % 3) ? `${urlOf(docId)} ${version}` : [],
        );
        expect(liveCopies(publisher.catalog)).toEqual(expected.sort());
        expect(publisher.catalog.segments.filter(({ live }) => live === 0)).toEqual([]);
      }
      publisher.catalog.close();
    }),
    { seed: 5, numRuns: 15 },
  );
});

test('an exclusion that ends is remembered until its pages are back', () => {
  const volume = newVolume();
  const catalog = new Catalog(volume, emptyManifest());
  const copies = [1, 2, 3].map((docId) => ({ docId, version: 1 }));
  catalog.admit(sorted(volume, copies));
  catalog.exclude({ bans: [folder(1)], patterns: ['/2/'] });
  expect(liveCopies(catalog)).toEqual([`${urlOf(3)} 1`]);
  catalog.exclude({ bans: [folder(1)], patterns: [] });
  expect(catalog.save().lifted).toEqual({ bans: [], patterns: ['/2/'] });
  catalog.admit(sorted(volume, copies));
  expect(liveCopies(catalog)).toEqual([`${urlOf(3)} 1`, `${urlOf(2)} 1`]);
});

test('documents are listed in URL order across segments, a page at a time', () => {
  const volume = newVolume();
  const catalog = new Catalog(volume, emptyManifest());
  for (const docIds of [
    [1, 7, 2],
    [4, 10],
  ]) {
    catalog.admit(
      sorted(
        volume,
        docIds.map((docId) => ({ docId, version: 1 })),
      ),
    );
  }
  const page = findDocuments(catalog, { ...folder(1), limit: 2, after: urlOf(1) });
  expect(page).toMatchObject({ count: 4, documents: [{ docId: 10 }, { docId: 4 }] });
  expect(findDocuments(catalog, { url: urlOf(1), prefix: false, limit: 0, after: '' }).count).toBe(
    1,
  );
});

test('tombstones are kept in few files, however many generations add them', () => {
  const volume = newVolume();
  const publisher = new Publisher(volume, openCatalog(volume));
  for (let docId = 1; docId <= 40; docId++) {
    publisher.catalog.bury([{ docId, version: 5 }]);
    publisher.publish();
    expect(publisher.catalog.tombstones.files.length).toBeLessThanOrEqual(1 + Math.log2(docId));
  }
  const { tombstones } = openCatalog(volume).catalog;
  const covered = Array.from({ length: 42 }, (_, docId) => tombstones.covers(docId, 5));
  expect(covered).toEqual([false, ...Array(40).fill(true), false]);
});

test('a second master loses', () => {
  const volume = newVolume();
  const [first, second] = [1, 2].map(() => new Publisher(volume, openCatalog(volume)));
  first.publish();
  expect(() => second.publish()).toThrow('Another master has published generation 1');
});
