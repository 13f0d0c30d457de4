import { SectionReader } from '@cooper/storage';
import fc from 'fast-check';
import { writeSections } from '../sections.ts';
import { temporaryVolume } from '../testing/build-segment.ts';
import { fromKey, parseTerm, stemKey, termKey } from './term.ts';
import { WordList, WordListWriter } from './word-list.ts';
import { rangeOf } from './word-ranges.ts';

const volume = temporaryVolume();
const format = { magic: 'words', version: 1 };
let files = 0;

function listOf(keys) {
  const writer = new WordListWriter('postings');
  keys.forEach((key, i) => writer.add(key, i + 1, 7, 3));
  writeSections(volume, `work/${++files}`, format, (file) => writer.write(file, 'words'));
  const file = SectionReader.open(volume, `work/${files}`, format);
  const list = new WordList(file, 'words', 'postings');
  file.close();
  return list;
}

test('seeking finds what a scan finds', () => {
  const key = fc.string({ unit: fc.constantFrom('\0', 'a', 'b', '\xe6'), maxLength: 7 });
  fc.assert(
    fc.property(
      fc.uniqueArray(key, { maxLength: 90, size: 'max' }),
      fc.array(key),
      (keys, sought) => {
        const list = listOf(keys.sort());
        for (const each of sought) {
          const at = keys.findIndex((other) => other >= each);
          const found = list.seek(each) && [list.key, list.ordinal, list.pages, list.offset];
          expect(found).toEqual(at >= 0 && [keys[at], at, at + 1, at * 10]);
        }
      },
    ),
    { seed: 8, numRuns: 50 },
  );
});

test('words take little enough that 14 million fit in 256 MB', () => {
  const letters = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'.split(''));
  const words = fc.sample(fc.string({ unit: letters, minLength: 5, maxLength: 11 }), {
    seed: 9,
    numRuns: 5000,
    unbiased: true,
  });
  const keys = [...new Set(words.map((word) => termKey(word, 0, 0)))].sort();
  // Neighbours in a larger list share more, so this overstates its size.
  expect((listOf(keys).size / keys.length) * 14e6).toBeLessThan(256e6);
});

test.each(['running', 'happy', 'dying', 'run', 'max_pool', 'книгами'])(
  'the key of %s gives it back, in the range of its stem',
  (word) => {
    const key = termKey(word, /[a-z]/.test(word) ? 1 : 19, 1);
    const { word: spelt, stemmer, variant } = parseTerm(key);
    expect([fromKey(spelt), variant]).toEqual([word, 1]);
    expect(rangeOf(key)).toBe(rangeOf(stemKey(word, stemmer)));
  },
);
