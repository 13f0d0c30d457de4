import { DocumentIndex, writeDeletions } from '@cooper/barrels';
import { buildBlock, buildSegment } from '@cooper/barrels/testing';
import { Style } from '@cooper/extract/page';
import { uniqueName } from '@cooper/storage';
import fc from 'fast-check';

// The first words are common enough to fill several blocks, and some share stems or have parts.
const WORDS =
  'the the the run run barrel Barrel barrels running hit hits sort lexicon hit_list sortRun haus hauser 7 12 1998 2.5 図 書'.split(
    ' ',
  );
export const QUERY_WORDS = [...new Set(WORDS.map((word) => word.toLowerCase())), 'list', 'absent'];

const word = fc.constantFrom(...WORDS);
const words = (maxLength) => fc.array(word, { minLength: 1, maxLength, size: 'max' });
const sometimes = (arbitrary, freq) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant([]), weight: freq });
const styles = [...Object.keys(Style), ...Array(14).fill('plain')];

const page = fc.record({
  site: fc.constantFrom('a.test', 'a.test', 'docs.a.test', 'b.test:8080'),
  folder: fc.constantFrom('x', 'y', 'sort'),
  blocks: fc.array(fc.record({ style: fc.constantFrom(...styles), words: words(9) }), {
    minLength: 1,
    maxLength: 4,
  }),
  title: sometimes(words(3), 3),
  description: sometimes(words(3), 8),
  chrome: sometimes(words(3), 2),
  ids: sometimes(fc.array(words(2), { maxLength: 2 }), 5),
  anchors: sometimes(
    fc.array(fc.record({ words: words(3), weight: fc.constantFrom(0.06, 1, 3) }), { maxLength: 3 }),
    4,
  ),
  language: fc.constantFrom('en', 'en', 'en-gb', 'de', 'ja'),
  type: fc.constantFrom('html', 'html', 'pdf'),
  date: fc.constantFrom(0, 1000, 2000),
  rank: fc.constantFrom(0.25, 0.25, 1, 8),
  group: fc.integer({ min: -60, max: 6 }),
  deleted: fc.constantFrom(...Array(12).fill(false), true),
});

export function randomPages(count, seed) {
  return fc.sample(page, { numRuns: count, seed, unbiased: true }).map((each, index) => ({
    ...each,
    docId: index + 1,
    url: `http://${each.site}/${each.folder}/p${index}x`,
    group: each.group > 0 ? each.group : index + 1,
  }));
}

function toPage(page) {
  const styles: number[] = [];
  let text = '';
  for (const block of page.blocks) {
    if (text !== '') text += '\n';
    styles.push(text.length, Style[block.style]);
    text += block.words.join(' ');
  }
  const [title, description, chrome] = [page.title, page.description, page.chrome].map((each) =>
    each.join(' '),
  );
  return {
    ...page,
    text,
    styles,
    title,
    description,
    chrome,
    ids: page.ids.map((id) => id.join('-')),
  };
}

/** A segment of these pages, with their links and invalidation bits. */
export function indexPages(volume, pages) {
  const byId = new Map<number, (typeof pages)[number]>(pages.map((each) => [each.docId, each]));
  const describe = (docId) => {
    const { rank, group, anchors } = byId.get(docId);
    return {
      rank,
      group,
      anchors: anchors.map(({ words, weight }) => ({ text: words.join(' '), weight })),
    };
  };
  const segment = buildSegment(volume, [buildBlock(volume, pages.map(toPage))], {
    links: { describe },
    cuts: [20],
  });
  const documents = DocumentIndex.open(volume, segment.documents);
  const bits = new Uint32Array((pages.length + 31) >> 5);
  documents.docIds.forEach(
    (docId, ordinal) => (bits[ordinal >> 5] |= Number(byId.get(docId).deleted) << ordinal),
  );
  documents.close();
  writeDeletions(volume, (segment.deletions = uniqueName('work', 'deletions')), bits);
  return segment;
}

const queryWord = fc.constantFrom(...QUERY_WORDS);
const field = fc.constantFrom(
  undefined,
  undefined,
  undefined,
  undefined,
  undefined,
  'title',
  'url',
);
const plainWord = queryWord.map((each) => ({ kind: 'word', word: each, match: 'forms' }));
const leaf = fc.oneof(
  { arbitrary: plainWord, weight: 5 },
  fc.record({
    kind: fc.constant('word'),
    word: queryWord,
    match: fc.constantFrom('exact', 'forms'),
    field,
    synonyms: fc.option(fc.array(queryWord, { maxLength: 2 }), { nil: undefined, freq: 2 }),
  }),
  fc.constantFrom('ba', 'hit', 's').map((each) => ({ kind: 'word', word: each, match: 'prefix' })),
  {
    weight: 2,
    arbitrary: fc
      .tuple(
        queryWord,
        fc.array(fc.option(queryWord, { freq: 2 }), { maxLength: 2 }),
        queryWord,
        field,
      )
      .map(([first, middle, last, field]) => ({
        kind: 'phrase',
        words: [first, ...middle, last],
        field,
      })),
  },
  fc.constantFrom(
    { kind: 'range', from: 2, to: 12 },
    { kind: 'range', from: 1990, to: 1999 },
    { kind: 'site', host: 'a.test', path: '' },
    { kind: 'site', host: 'b.test', path: '/x/' },
    { kind: 'site', host: 'b.test:81', path: '' },
    { kind: 'site', host: '', path: '/y' },
    { kind: 'language', tag: 'en' },
    { kind: 'type', type: 'pdf' },
    { kind: 'date', from: 0, to: 2000 },
  ),
);
const group = (child) =>
  fc.record({
    kind: fc.constantFrom('and', 'or'),
    children: fc.array(child, { minLength: 1, maxLength: 3 }),
  });
const negated = (child) =>
  fc.oneof({ arbitrary: child, weight: 4 }, fc.record({ kind: fc.constant('not'), child }));

const nested = (child) => group(negated(fc.oneof(child, group(negated(child)))));

export const randomQuery = fc.oneof(leaf, group(plainWord), nested(leaf));

// So many pages have these words that their phrases are tested only where they may win.
const commonWord = fc.constantFrom('the', 'run', 'barrel');
export const commonPhrases = nested(
  fc.oneof(
    plainWord,
    fc.tuple(commonWord, commonWord).map((pair) => ({ kind: 'phrase', words: pair })),
  ),
);
