import {
  areDuplicates,
  fingerprintKeys,
  ForwardWriter,
  resemble,
  unfetchedPage,
} from '../index.ts';
import { urlText } from './url-text.ts';

const writer = new ForwardWriter({ defaultLanguage: 'en' });
const record = {
  docId: 1,
  version: 1,
  url: 'http://a.test/',
  repositoryFile: '',
  repositoryOffset: 0,
  checksum: 0,
  imported: false,
};
const print = (title, text) => writer.add(record, { ...unfetchedPage(), title, text });
const prose = (from, to) => Array.from({ length: to - from }, (_, i) => `w${from + i}`).join(' ');

test.each([
  ['the same text', 'Guide', prose(0, 400), true],
  ['the same text under another title', 'Copy', prose(0, 400), true],
  ['a changed date', 'Guide', `${prose(0, 200)} Monday ${prose(201, 400)}`, true],
  ['a print version', 'Guide (print)', `${prose(0, 400)} print`, true],
  ['a sibling of one template', 'Other', `${prose(0, 399)} other`, false],
  ['half the text', 'Guide', `${prose(0, 200)} ${prose(900, 1100)}`, false],
])('%s', (_, title, text, duplicate) => {
  const [a, b] = [print('Guide', prose(0, 400)), print(title, text)];
  expect(areDuplicates(a, b)).toBe(duplicate);
  expect(!duplicate || fingerprintKeys(a).some((key) => fingerprintKeys(b).includes(key))).toBe(
    true,
  );
});

test('short pages are duplicates only when they are the same, and empty ones never', () => {
  expect(areDuplicates(print('A', 'Loading'), print('A', 'Loading'))).toBe(true);
  expect(areDuplicates(print('A', 'Loading'), print('B', 'Loading'))).toBe(false);
  expect(areDuplicates(print('A', ''), print('A', ''))).toBe(false);
  const [a, b] = [print('A', `${prose(0, 20)} a`), print('A', `${prose(0, 20)} b`)];
  expect([areDuplicates(a, b), resemble(a, b)]).toEqual([false, true]);
});

test.each([
  ['https://a.test/docs/sql-select.html?v=2', 'sql-select'],
  ['https://a.test/docs/caf%C3%A9/index.html', 'café'],
  ['https://www.example.com/', 'example'],
])('%s is named %s', (url, name) => {
  expect(urlText(url)[1]).toBe(name);
});
