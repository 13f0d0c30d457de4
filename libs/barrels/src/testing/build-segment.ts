import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uniqueName, Volume } from '@cooper/storage';
import {
  dumpLexicon,
  ForwardWriter,
  unfetchedPage,
  WORD_RANGES,
  writeAnchorBarrel,
  writeBarrels,
  writeDocuments,
} from '../index.ts';

/** A volume in a temporary folder, removed after the test file. */
export function temporaryVolume() {
  const folder = mkdtempSync(join(tmpdir(), 'cooper-barrels-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return new Volume([folder]);
}

const writer = new ForwardWriter({ defaultLanguage: 'en' });

/** Writes pages as a forward block. Each has a `docId` and any fields of a page or its record. */
export function buildBlock(volume, pages) {
  for (const { docId, version = 1, url = `http://site.test/${docId}`, ...page } of pages) {
    const record = {
      docId,
      version,
      url,
      repositoryFile: 'r',
      repositoryOffset: docId,
      checksum: 0,
      imported: false,
    };
    writer.add(record, { ...unfetchedPage(), ...page });
  }
  const file = uniqueName('work', 'forward');
  writer.write(volume, file);
  return { kind: 'forward' as const, file };
}

/** Runs every step of the sorter. `links` is a `LinkSource`; `cuts` part the word ranges into files. */
export function buildSegment(volume, sources, options: { links?; cuts?; memoryBytes? } = {}) {
  const { links, cuts = [], memoryBytes = 1 << 26 } = options;
  const name = (kind) => uniqueName('work', kind);
  const segment = {
    documents: name('documents'),
    barrels: [] as string[],
    lexicon: name('lexicon'),
    anchors: '',
    deletions: '',
  };
  writeDocuments(volume, sources, segment.documents);
  [0, ...cuts].forEach((from, part) => {
    segment.barrels.push(name('barrel'));
    writeBarrels(
      volume,
      sources,
      { from, to: cuts[part] ?? WORD_RANGES, memoryBytes },
      segment.barrels[part],
    );
  });
  dumpLexicon(volume, segment.barrels, segment.lexicon);
  if (links)
    writeAnchorBarrel(
      volume,
      segment.documents,
      links,
      { memoryBytes },
      (segment.anchors = name('anchors')),
    );
  return segment;
}
