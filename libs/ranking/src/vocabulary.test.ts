import { buildBlock, buildSegment, temporaryVolume } from '@cooper/barrels/testing';
import fc from 'fast-check';
import { Index } from './index.ts';

const word = fc.string({
  unit: fc.constantFrom('a', 'b', 'c', 'ж', 'я'),
  minLength: 1,
  maxLength: 6,
});
const pages = fc.sample(fc.uniqueArray(word, { maxLength: 30, size: 'max' }), {
  seed: 3,
  numRuns: 120,
});
const volume = temporaryVolume();
const segmentOf = (from, to) =>
  buildSegment(volume, [
    buildBlock(
      volume,
      pages
        .slice(from, to)
        .map((words, i) => ({ docId: from + i + 1, url: 'http://x/', text: words.join(' ') })),
    ),
  ]);
const index = Index.open(volume, [segmentOf(0, 90), segmentOf(90, 120)]);
afterAll(() => index.close());

const known = [...new Set(pages.flat())]
  .map((each) => ({ word: each, frequency: pages.filter((words) => words.includes(each)).length }))
  .sort((a, b) => b.frequency - a.frequency || (a.word < b.word ? -1 : 1));

function distance(a, b, most) {
  if (a === b) return 0;
  if (most === 0) return 9;
  const rest = (i, j) => 1 + distance(a.slice(i), b.slice(j), most - 1);
  return Math.min(
    a[0] === b[0] ? distance(a.slice(1), b.slice(1), most) : 9,
    rest(1, 0),
    rest(0, 1),
    rest(1, 1),
    a[1] && a[0] === b[1] && a[1] === b[0] ? rest(2, 2) : 9,
  );
}

test('frequencies, completions and near words are those of a scan', () => {
  fc.assert(
    fc.property(word, fc.constantFrom(1, 2), (typed, most) => {
      const { vocabulary } = index;
      expect(vocabulary.frequency(typed)).toBe(
        known.find((each) => each.word === typed)?.frequency ?? 0,
      );
      expect(vocabulary.complete(typed, 4)).toEqual(
        known.filter((each) => each.word.startsWith(typed)).slice(0, 4),
      );
      const near = known
        .map((each) => ({ ...each, edits: distance(typed, each.word, most) }))
        .filter(({ edits }) => edits <= most);
      expect(vocabulary.near(typed, most).filter((each) => each.word !== 'x')).toEqual(
        near.sort((a, b) => a.edits - b.edits),
      );
    }),
    { seed: 3, numRuns: 40 },
  );
});
