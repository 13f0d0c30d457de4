import fc from 'fast-check';
import { fromKey, Lexicon, toKey } from '../index.ts';
import { buildBlock, buildSegment, temporaryVolume } from '../testing/build-segment.ts';

const volume = temporaryVolume();

function vocabularyOf(pages) {
  // Its URL has no words.
  const block = pages.map((page, i) => ({ docId: i + 1, url: 'http://[::]/', ...page }));
  const segment = buildSegment(volume, [buildBlock(volume, block)], { cuts: [12, 40] });
  const lexicon = new Lexicon(volume, segment.lexicon, segment.barrels);
  const words = lexicon.vocabulary;
  const entries = [];
  for (let more = words.seek(''); more; more = words.next())
    entries.push([fromKey(words.key), words.pages]);
  lexicon.close();
  return entries;
}

test('each visible spelling is listed once and in order, whatever its stems', () => {
  const spellings = 'a 7 die dies dying dz happy happi run runs runt running zones книга книгами';
  const page = fc.record({
    words: fc.subarray(spellings.split(' ')),
    language: fc.constantFrom('en', 'de', 'ru', 'xx'),
  });
  fc.assert(
    fc.property(fc.array(page, { maxLength: 5 }), (pages) => {
      const all = pages.flatMap(({ words }) => words);
      const expected = [...new Set(all)]
        .sort((a, b) => (toKey(a) < toKey(b) ? -1 : 1))
        .map((word) => [word, all.filter((other) => other === word).length]);
      const given = pages.map(({ words, language }) => ({
        text: words.join(' '),
        language,
        ids: ['hidden', 'runs'],
      }));
      expect(vocabularyOf(given)).toEqual(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});
