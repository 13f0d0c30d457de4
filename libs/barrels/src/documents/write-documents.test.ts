import { uniqueName } from '@cooper/storage';
import fc from 'fast-check';
import {
  Dictionary,
  DocumentIndex,
  Kind,
  StoredText,
  writeDeletions,
  writeDocuments,
} from '../index.ts';
import { buildBlock, temporaryVolume } from '../testing/build-segment.ts';

const volume = temporaryVolume();
const opened = [];
afterAll(() => opened.forEach((documents) => documents.close()));

function write(sources) {
  const name = uniqueName('work', 'documents');
  writeDocuments(volume, sources, name);
  return { kind: 'segment' as const, segment: { documents: name, deletions: '' } };
}

/** Gives each page's description, and a way to spell the words between two positions. */
function open({ segment }, share?) {
  const documents = DocumentIndex.open(volume, segment.documents, share);
  opened.push(documents);
  const dictionary = new Dictionary(documents.file);
  const text = new StoredText();
  const read = (docId, from = 0, to = 1e8) => {
    text.open(documents, dictionary, documents.docIds.indexOf(docId));
    text.seek(from, to);
    while (text.decode(5));
    return [...text.tokens.subarray(0, text.count)]
      .map((token) => dictionary.text(token) + (dictionary.kinds[token] & Kind.SPACED ? ' ' : ''))
      .join('');
  };
  return { documents, dictionary, text, read };
}

const sentence = fc
  .array(fc.constantFrom('a', 'b ', 'Word ', ' ', ', ', '(', '🙂', 'é ', '東', 'x'.repeat(150)), {
    maxLength: 90,
    size: 'max',
  })
  .chain((parts) => fc.constantFrom('. ', '\n', '。', '').map((end) => parts.join('') + end));

test('text reads as it was given, however it repeats, also after a merge', () => {
  const sentences = fc.sample(sentence, { seed: 1, numRuns: 60 });
  const pages = fc
    .sample(fc.array(fc.constantFrom(...sentences), { maxLength: 12 }), { seed: 2, numRuns: 60 })
    .map((parts, i) => ({ docId: i + 1, text: parts.join('') }));
  const halves = [pages.slice(0, 30), pages.slice(30)].map((half) => buildBlock(volume, half));
  for (const source of [write(halves), write([write([halves[0]]), halves[1]])]) {
    const { read } = open(source);
    for (const { docId, text } of pages) expect(read(docId)).toBe(text);
  }
});

test('any passage of a long page, and its section, is found without the rest', () => {
  // Runs of words come again soon, and lines now and then, among more tokens than 16 bits can number.
  const words = Array.from({ length: 60_000 }, (_, i) => {
    if (i % 1000 < 20) return i % 1000 === 19 ? 'line\n' : `same${i % 1000} `;
    return (
      (i % 50 < 10 ? `run${i % 50}x${i >> 8}` : `w${i % 40_009}`) + (i % 1000 === 999 ? '\n' : ' ')
    );
  });
  const sections = [];
  words.reduce((start, word, i) => {
    if (i % 70 === 0)
      sections.push({ start, end: i % 140 ? start : start + 1, fragment: i % 210 ? '' : `s${i}` });
    return start + word.length;
  }, 0);
  const { read, text, dictionary } = open(
    write([
      write([
        buildBlock(volume, [
          { docId: 1, text: words.join(''), sections },
          { docId: 2, text: 'End' },
        ]),
      ]),
    ]),
  );
  expect(read(2)).toBe('End');
  for (const from of [0, 59_990, ...fc.sample(fc.nat(59_999), { seed: 3, numRuns: 100 })]) {
    const passage = read(1, from, from + 40).trimStart();
    const expected = words.slice(text.firstPosition, from + 40).join('');
    expect(text.firstPosition).toBeGreaterThan(from - 70);
    expect(passage.slice(0, expected.length)).toBe(expected);
    expect(passage.length).toBeLessThan(2500);
    text.findSection(from);
    expect(text.heading).toBe(from - (from % 140));
    expect(dictionary.text(text.fragment)).toBe(`s${from - (from % 210)}`);
  }
});

test('a long run of punctuation keeps only its ends', () => {
  const marks = Array.from(
    { length: 20_000 },
    (_, i) => `${String.fromCharCode(0x2500 + (i % 251))} `,
  );
  const text = `first ${marks.join('')}last`;
  const stored = open(write([buildBlock(volume, [{ docId: 1, text }])])).read(1);
  expect(stored.length).toBeLessThan(1600);
  expect(stored.slice(0, 500)).toBe(text.slice(0, 500));
  expect(stored.slice(-500)).toBe(text.slice(-500));
});

test('a sentence that pages repeat is stored once', () => {
  const notice = `${Array.from({ length: 50 }, (_, i) => `term${i}`).join(' ')}.\n`;
  const pages = Array.from({ length: 100 }, (_, i) => ({
    docId: i + 1,
    text: `${notice}Page ${i}`,
  }));
  const { documents } = open(write([buildBlock(volume, pages)]));
  expect(documents.file.size('text')).toBeLessThan(10 * pages.length);
});

test('a merge keeps no token, phrase, URL or title of a deleted page', () => {
  const secret = { text: 'The swordfish is the key.\n'.repeat(12), title: 'swordfish' };
  const sections = [{ start: 0, end: 3, fragment: 'swordfish-part' }];
  const source = write([
    buildBlock(volume, [
      { docId: 1, text: 'The key is the fish.\n' },
      { docId: 2, url: 'http://site.test/swordfish', sections, ...secret },
    ]),
  ]);
  const traces = ({ dictionary, documents }) => [
    dictionary.entries.includes('swordfish'),
    dictionary.kinds.some((kind) => kind & Kind.PHRASE),
    documents.file.readAll('docinfo').includes('swordfish'),
  ];
  const before = open(source);
  expect(traces(before)).toEqual([true, true, true]);
  source.segment.deletions = 'work/deletions';
  writeDeletions(volume, 'work/deletions', Uint32Array.of(1 << before.documents.docIds.indexOf(2)));
  expect(traces(open(write([source])))).toEqual([false, false, false]);
});

test('every shard reads its pages’ URLs, titles and dates as they were given', () => {
  const part = fc.string({ unit: fc.constantFrom('a', 'b', '/', 'é', 'è', '🙂', 'z'.repeat(99)) });
  const date = fc.oneof(fc.constant(0), fc.double({ noNaN: true }));
  const pages = fc
    .sample(fc.record({ url: part.map((path) => `http://a.test/${path}`), title: part, date }), {
      seed: 4,
      numRuns: 300,
    })
    .map((page, i) => ({ ...page, docId: i + 1, version: 2 ** 50 + i }));
  const source = write([buildBlock(volume, pages)]);
  const found = [0, 1, 2].flatMap((shard) => {
    const { documents } = open(source, { shard, shards: 3 });
    return [...documents.withPrefix('http://a.test/')].map((page) => documents.describe(page));
  });
  expect(found.sort((a, b) => a.docId - b.docId)).toMatchObject(pages);
});

test('a segment may have no pages, or no text', () => {
  expect(open(write([buildBlock(volume, [])])).documents.count).toBe(0);
  expect(open(write([write([buildBlock(volume, [{ docId: 1 }])])])).read(1)).toBe('');
});
