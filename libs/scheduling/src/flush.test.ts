import { expect, test } from '@jest/globals';
import { Flush } from './flush.ts';

/** Pages come every `hopMs`, and the frontier looks empty in between. Counts the false ends believed. */
function crawlChain(flush: Flush, hopMs: number, pages: number) {
  let believed = 0;
  for (let page = 0; page < pages; page++) {
    flush.onPages(page * hopMs);
    flush.request();
    if (flush.believe((page + 1) * hopMs - 1)) believed++;
  }
  return believed;
}

test('the end of an import is believed at once', () => {
  const flush = new Flush();
  for (const now of [0, 10, 20]) flush.onPages(now);
  expect(flush.believe(21)).toBe(false);
  flush.request();
  expect(flush.believe(21)).toBe(true);
});

test('a chain of pages is not ranked at every hop, and its true end soon is', () => {
  const flush = new Flush();
  expect(crawlChain(flush, 60, 1000)).toBe(3);
  expect(flush.believe(999 * 60 + 100)).toBe(true);
});

test('doubt is forgotten after a rest', () => {
  const flush = new Flush();
  crawlChain(flush, 60, 10);
  flush.onPages(10_000);
  flush.request();
  expect(flush.believe(10_000)).toBe(true);
});
