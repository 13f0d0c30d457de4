import type { SearchResult } from '@cooper/protos';
import { markRanges, passageOf, readableUrl } from './text.ts';

test.each([
  ['https://site.test/%E6%9D%B1%E4%BA%AC?a=b%26c', 'site.test/東京?a=b%26c'],
  ['http://site.test/%1B[31m', 'site.test/%1B[31m'],
  ['http://site.test/%E2%80%AEfdp.exe', 'site.test/%E2%80%AEfdp.exe'],
  ['http://site.test/caf%E9', 'site.test/caf%E9'],
])('%s is shown as %s', (url, shown) => {
  expect(readableUrl(url)).toBe(shown);
});

test.each([
  ['Foxes', 'Red dens', 'Red dens A red fox.', ['[Red] dens', 'A [red] fox.']],
  ['Red dens', 'Red dens', 'Red dens A red fox.', [undefined, 'A [red] fox.']],
  ['Red dens', 'Red dens', 'Red dens are warm.', [undefined, '[Red] dens are warm.']],
  ['Foxes', '2.1. Red dens', 'Red dens Warm.', ['2.1. [Red] dens', 'Warm.']],
  ['Foxes', 'Re', 'Red foxes and', ['Re', '[Red] foxes and\u00a0…']],
  ['Foxes', '', 'A red fox.', [undefined, 'A [red] fox.']],
])('under %j and %j, %j is shown without repeats', (title, heading, snippet, shown) => {
  const highlights = [...snippet.matchAll(/red/gi)].map(({ index }) => ({
    start: index,
    end: index + 3,
  }));
  const passage = passageOf({ title, snippet, highlights, section: { heading } } as SearchResult);
  const parts = [passage.heading, passage.body];
  expect(parts.map((part) => part && markRanges(part, (text) => `[${text}]`).join(''))).toEqual(
    shown,
  );
});
