import { Style } from '@cooper/extract/page';
import fc from 'fast-check';
import {
  Barrel,
  checkSegment,
  DocumentIndex,
  HitType,
  Region,
  segmentFiles,
  writeDeletions,
} from '../index.ts';
import { buildBlock, buildSegment, temporaryVolume } from '../testing/build-segment.ts';
import { readPostings } from '../testing/read-postings.ts';

const volume = temporaryVolume();
// A host of no words keeps URL hits out of the way.
const url = (docId) => `http://[::]/${'-'.repeat(docId)}`;
const block = (texts) =>
  buildBlock(
    volume,
    Object.entries(texts).map(([docId, text]) => ({ docId: Number(docId), url: url(docId), text })),
  );
const postingsOf = (segment) => readPostings(volume, segment.documents, segment.barrels);
const counts = (segment) =>
  Object.entries<object>(postingsOf(segment)).map(
    ([word, pages]) =>
      `${word} ${Object.entries(pages)
        .map(([docId, hits]) => `d${docId}:${hits.length}`)
        .join(' ')}`,
  );

test('BSBI merges two blocks as in the textbook', () => {
  const blocks = [
    block({ 3: 'brutus noble', 4: 'caesar with' }),
    block({ 1: 'caesar julius', 2: 'brutus killed' }),
  ];
  expect(counts(buildSegment(volume, blocks, { memoryBytes: 0 }))).toEqual([
    'brutus d2:1 d3:1',
    'caesar d1:1 d4:1',
    'julius d1:1',
    'killed d2:1',
    'noble d3:1',
    'with d4:1',
  ]);
});

test('sorting two documents by term is as in the textbook', () => {
  const segment = buildSegment(volume, [
    block({ 1: 'I did enact julius caesar', 2: 'so let it be with caesar' }),
  ]);
  expect(counts(segment).slice(0, 3)).toEqual(['be d2:1', 'caesar d1:1 d2:1', 'did d1:1']);
});

test('MapReduce over two splits and three word ranges is as in the textbook', () => {
  const segment = buildSegment(volume, [block({ 2: 'C died.' }), block({ 1: 'C came, C ced.' })], {
    cuts: [11, 37],
  });
  expect(counts(segment)).toEqual(['c d1:2 d2:1', 'came d1:1', 'ced d1:1', 'died d2:1']);
});

test('a position is exact far past 4095, and a hit averages under two bytes', () => {
  const words = Array.from(
    { length: 100_000 },
    (_, i) => `w${Math.floor(5000 ** ((i * 0.618034) % 1))}x`,
  );
  const segment = buildSegment(volume, [block({ 1: `${words.join(' ')} Last` })]);
  expect(postingsOf(segment).last).toEqual({ 1: [[100_000, HitType.plain, 1]] });
  const barrel = Barrel.open(volume, segment.barrels[0]);
  let bytes = 0;
  for (let more = barrel.words.seek(''); more; more = barrel.words.next())
    bytes += barrel.words.hitBytes;
  barrel.close();
  expect(bytes / words.length).toBeLessThan(2);
});

const line = fc.record({
  style: fc.constantFrom('plain', 'plain', 'strong', 'heading'),
  words: fc.array(fc.constantFrom('a', 'a', 'A', 'runs', 'run', 'zeta', '9', 'Жук', '東'), {
    minLength: 1,
    maxLength: 6,
  }),
});
const record = fc.record({
  docId: fc.integer({ min: 1, max: 400 }),
  version: fc.integer({ min: 1, max: 3 }),
  lines: fc.array(line, { maxLength: 3 }),
});

function toPage({ docId, version, lines }) {
  const texts = lines.map(({ words }) => `${words.join(' ')}\n`);
  const styles = lines.flatMap(({ style }, i) => [texts.slice(0, i).join('').length, Style[style]]);
  return { docId, version, url: url(docId), text: texts.join(''), styles };
}

function naivePostings(records) {
  const newest = new Map();
  for (const each of records)
    if (!(newest.get(each.docId)?.version > each.version)) newest.set(each.docId, each);
  const index = {};
  for (const { docId, lines } of newest.values()) {
    lines
      .flatMap(({ style, words }) => words.map((word) => [word, style]))
      .forEach(([word, style], position) => {
        const folded = word.toLowerCase();
        ((index[folded] ??= {})[docId] ??= []).push([
          position,
          HitType[style],
          Number(folded !== word),
        ]);
      });
  }
  return index;
}

test('sorting, spilling and merging keep exactly the hits of the newest versions', () => {
  const batch = fc.array(record, { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(
      fc.tuple(batch, batch, batch),
      fc.constantFrom(0, 1 << 20),
      fc.constantFrom([], [3, 40]),
      (batches, memoryBytes, cuts) => {
        const blocks = batches.map((records) => buildBlock(volume, records.map(toPage)));
        const first = buildSegment(volume, blocks.slice(0, 2), { memoryBytes, cuts });
        const merged = buildSegment(volume, [{ kind: 'segment', segment: first }, blocks[2]], {
          memoryBytes,
        });
        expect(postingsOf(merged)).toEqual(naivePostings(batches.flat()));
        expect(checkSegment(volume, merged)).toEqual([]);
      },
    ),
    { seed: 4, numRuns: 12 },
  );
  expect(volume.list('work').filter((name) => name.endsWith('.run'))).toEqual([]);
});

test('a merge leaves no trace of a deleted page', () => {
  const segment = buildSegment(volume, [block({ 1: 'kept', 2: 'swordfish' })]);
  const documents = DocumentIndex.open(volume, segment.documents);
  writeDeletions(
    volume,
    (segment.deletions = 'work/bits'),
    Uint32Array.of(1 << documents.docIds.indexOf(2)),
  );
  documents.close();
  const merged = buildSegment(volume, [{ kind: 'segment', segment }]);
  const holding = (each) =>
    segmentFiles(each).filter((name) => volume.readFile(name).includes('wordfish'));
  expect(holding(segment)).toHaveLength(2);
  expect(holding(merged)).toEqual([]);
});

test('SPIMI inverts anchor text alike, whether or not it spills', () => {
  const source = block({ 1: 'x', 2: 'x', 3: 'x' });
  const describe = (docId) => ({
    rank: 1,
    group: docId,
    anchors:
      docId === 2
        ? []
        : [
            { text: 'Caesar', weight: 1 },
            { text: `noble${'r'.repeat(docId)}`, weight: 0.1 },
          ],
  });
  const [roomy, tight] = [1 << 20, 0].map((memoryBytes) => {
    const segment = buildSegment(volume, [source], { links: { describe }, memoryBytes });
    return readPostings(volume, segment.documents, [segment.anchors]);
  });
  const caesar = [[Region.anchor[0], HitType.anchor + 2, 1]];
  expect(roomy).toMatchObject({
    caesar: { 1: caesar, 3: caesar },
    nobler: { 1: [[expect.any(Number), HitType.anchor, 0]] },
  });
  expect(tight).toEqual(roomy);
});

test('the checker names a missing file and one from another segment', () => {
  const small = buildSegment(volume, [block({ 1: 'a' })]);
  const large = buildSegment(volume, [block({ 1: 'a', 2: 'a' })]);
  expect(checkSegment(volume, { ...small, lexicon: 'work/none' })).toEqual([
    'work/none is missing',
  ]);
  expect(checkSegment(volume, { ...small, barrels: large.barrels })).toEqual([
    `${large.barrels[0]} names a page that its segment does not have`,
  ]);
});
