import { readdirSync } from 'node:fs';
import { scratchFolders } from '@cooper/storage/testing';
import { Judgments, readJudgments } from './judgments.ts';

const newFolder = scratchFolders(afterAll);
const url = 'https://site.test/a';

test('the last verdict on a query and page stands, and another reader sees it at once', () => {
  const data = newFolder();
  const judgments = new Judgments(data);
  judgments.judge({ query: 'red fox', url, verdict: 'VERDICT_GOOD' });
  judgments.judge({ query: ' red\t fox ', url: 'HTTPS://Site.test/a#top', verdict: 'VERDICT_BAD' });
  expect(readJudgments(data)).toEqual([
    { query: 'red fox', url, verdict: 'VERDICT_BAD', timeMs: expect.any(Number) },
  ]);
  judgments.judge({ query: 'red fox', url, verdict: 'VERDICT_UNSPECIFIED' });
  expect(readJudgments(data)).toEqual([]);
});

test('lists a page of all judgments, or those of one query', () => {
  const judgments = new Judgments(newFolder());
  for (const query of ['c', 'a', 'b']) judgments.judge({ query, url, verdict: 'VERDICT_GOOD' });
  const list = (query: string, offset: number, limit: number) =>
    judgments.list({ query, offset, limit });
  expect(list('', 1, 1)).toMatchObject({ judgments: [{ query: 'b' }], total: 3 });
  expect(list(' c', 0, 0)).toMatchObject({ judgments: [{ query: 'c' }], total: 1 });
});

test.each([
  [' ', url, /1 to 2048 characters/],
  ['x'.repeat(2049), url, /1 to 2048 characters/],
  ['fox', 'javascript:alert(1)', /http or https/],
])('refuses a bad judgment (%#)', (query, url, message) => {
  const judgments = new Judgments(newFolder());
  expect(() => judgments.judge({ query, url, verdict: 'VERDICT_GOOD' })).toThrow(message);
});

test('reading a data folder with no judgments writes nothing to it', () => {
  const data = newFolder();
  expect(readJudgments(data)).toEqual([]);
  expect(readdirSync(data)).toEqual([]);
});
