import fc from 'fast-check';
import { partsOf, Scanner, splitWords, stem, stemmerFor } from './index.ts';

const words = (text) => splitWords(text).map(({ word }) => word);

test.each([
  ['C, C++ and C#.', ['c', 'c++', 'and', 'c#']],
  ['page#top a++b', ['page', 'top', 'a', 'b']],
  ['Queue.drainAll() max_pool_size', ['queue', 'drainall', 'max_pool_size']],
  ['v1.2.3, 15.2. 1990..1999', ['v1.2.3', '15.2', '1990', '1999']],
  ['push --force, well--maybe ---x', ['push', '--force', 'well', 'maybe', 'x']],
  ['--dry-run=1 dry-run', ['--dry-run', '1', 'dry', 'run']],
  ['Dvořák Dvor\u030ca\u0301k STRAẞE Łódź', ['dvorak', 'dvorak', 'strasse', 'lodz']],
  ['Fahr\u00adplan ﬁle ＡＢＣ', ['fahrplan', 'file', 'abc']],
  ['Привет 🙂 Новый ёж', ['привет', 'новый', 'еж']],
  ['図書館でapt𠮷', ['図', '書', '館', 'で', 'apt', '𠮷']],
  ['한국'.normalize('NFD') + ' ｶﾞ', ['한', '국', 'ガ']],
  ['ที่', ['ท', '\u0e35', '\u0e48']],
  ['हिन्दी', ['हिन्दी']],
])('the words of %s', (text, expected) => {
  expect(words(text)).toEqual(expected);
});

test.each([
  ['Word', []],
  ['max_pool_size', ['max', 'pool', 'size']],
  ['XMLHttpRequest', ['xml', 'http', 'request']],
  ['URLs', []],
  ['__init__', ['init']],
  ['--force', ['force']],
  ['sha256', ['sha', '256']],
  ['v1.2.3', ['1.2.3', '1.2', '1']],
])('the parts of %s', (word, expected) => {
  expect(partsOf(word)).toEqual(expected);
});

test('no character of a word folds to over three times its size', () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const swollen = splitWords(characters.join(' ')).filter(
    ({ word, start }) => Buffer.byteLength(word) > 3 * Buffer.byteLength(characters[start / 2]),
  );
  expect(swollen).toEqual([]);
});

test('stems follow the language', () => {
  expect(stem('running', stemmerFor('en-gb'))).toBe('run');
  expect(stem('hauser', stemmerFor('de'))).toBe('haus');
  expect(stem('running', stemmerFor('ja'))).toBe('running');
});

test('every language with a stemmer has one that loads', () => {
  const tags = 'ar ca cs da de en es eu fi fr ga hu hy it nb nl pt ro ru sl sv ta tr'.split(' ');
  expect(new Set(tags.map(stemmerFor)).size).toBe(tags.length);
  for (const tag of tags) expect(stem('zzz', stemmerFor(tag))).toMatch(/^zz/);
  expect(stem('paquets', stemmerFor('ca'))).toBe(stem('paquet', stemmerFor('ca')));
});

test('the pieces spell any text exactly', () => {
  const unit = fc.oneof(
    fc.constantFrom(' ', '\n', '--', '++', '#', '.', '1', 'a', '\ud800', 'x'.repeat(70)),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const scanner = new Scanner();
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      let spelt = '';
      scanner.reset(text);
      while (scanner.next()) {
        expect(scanner.end).toBeGreaterThan(scanner.start);
        spelt += text.slice(scanner.start, scanner.end) + (scanner.spaced ? ' ' : '');
      }
      expect(spelt).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
