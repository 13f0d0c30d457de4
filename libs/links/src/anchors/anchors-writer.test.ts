import { Volume } from '@cooper/storage';
import { flipByte, scratchFolders } from '@cooper/storage/testing';
import { normaliseUrl } from '@cooper/urls';
import fc from 'fast-check';
import { pruneBlock } from '../database/prune-block.ts';
import { anchorOf, kindOf, LinkKind } from '../link-block.ts';
import { addVisit, link, urlOf, type Visit } from '../testing/web.ts';
import { type AnchorsFile, readAnchors } from './anchors-file.ts';
import { AnchorsWriter } from './anchors-writer.ts';

const volume = new Volume([scratchFolders(afterAll)()]);

function write(...visits: Visit[]): AnchorsFile {
  const writer = new AnchorsWriter();
  visits.forEach((visit, at) => addVisit(writer, at + 1, visit));
  writer.write(volume, 'work/a.anchors');
  return readAnchors(volume, 'work/a.anchors');
}

/** For each page, the kind of each link by its URL and text. */
function linksIn({ urls, block }: AnchorsFile) {
  const texts = Buffer.from(block.texts).toString().split('\n');
  return block.pages.map((page) =>
    [...page.links].map((one) => {
      const [url, text] = block.anchors.subarray(2 * anchorOf(one));
      return [`${urls[url]} ${texts[text]}`, kindOf(one)];
    }),
  );
}

test('gives the links that resolving each by itself gives, whatever the caches hold', () => {
  const pieces = [
    '../',
    './',
    '/',
    'a',
    'b/',
    '?q=/x',
    '#f',
    '..',
    ' ',
    'http:',
    'http://o.test',
    '\\',
  ];
  const href = fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((all) => all.join(''));
  const path = fc.constantFrom(
    '/',
    '/a',
    '/b/',
    '/b/a',
    '/b/a?q=/x/y',
    '/b/b/a',
    '/c/b/',
    'https://o.test/b/a',
  );
  const text = fc.constantFrom('', 'one', 'двa');
  const anyLink = fc.record({ href, text, nofollow: fc.boolean(), chrome: fc.boolean() });
  const property = fc.property(
    fc.array(anyLink, { minLength: 20, maxLength: 40 }),
    fc.array(fc.tuple(path, fc.option(path, { freq: 2 })), { minLength: 4 }),
    (links, pages) => {
      const visits = pages.map(([own, base]) => ({ path: own, base: urlOf(base ?? own), links }));
      const expected = visits.map((visit) => {
        const kinds = new Map<string, number>();
        for (const one of links) {
          const url = normaliseUrl(one.href, visit.base);
          if (url === undefined || url === urlOf(visit.path)) continue;
          const kind = one.nofollow ? LinkKind.nofollow : Number(one.chrome);
          const key = `${url} ${one.text}`;
          kinds.set(key, Math.min(kind, kinds.get(key) ?? kind));
        }
        return [...kinds];
      });
      expect(linksIn(write(...visits))).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('follows <base>, for links, canonicals and refreshes alike', () => {
  const page = { links: [link('help')], canonical: 't/9', refresh: 'next' };
  const file = write({ path: '/board/t/9/', base: urlOf('/board/'), ...page });
  const [{ forward, canonical }] = file.block.pages;
  expect(linksIn(file)).toEqual([[[`${urlOf('/board/help')} help`, LinkKind.content]]]);
  expect(file.urls[canonical]).toBe(urlOf('/board/t/9'));
  expect(file.urls[forward]).toBe(urlOf('/board/next'));
});

test('states a menu once', () => {
  const links = [link('../a', 'A'), link('/b', 'B')];
  const { block } = write(...['/x/1', '/x/2', '/y/3'].map((path) => ({ path, links })));
  expect(block.anchors).toHaveLength(4);
  expect(Buffer.from(block.texts).toString()).toBe('A\nB\n');
});

test('cuts a long text at a space, and keeps a line feed from splitting one', () => {
  const file = write({ path: '/', links: [link('a', 'word '.repeat(99)), link('b', 'x\ny')] });
  expect(linksIn(file)[0].map(([key]) => key)).toEqual([
    `${urlOf('/a')} ${'word '.repeat(32).trim()}`,
    `${urlOf('/b')} x y`,
  ]);
});

test('pruning a block keeps the links of its pages and nothing else', () => {
  const { urls, block } = write(
    { path: '/old', links: [link('/a', 'dead'), link('/b', 'both')] },
    { path: '/new', links: [link('/c', 'live', { chrome: true }), link('/b', 'both')] },
  );
  const docIds = Uint32Array.from(urls.keys());
  const pruned = pruneBlock({ ...block, docIds, pages: block.pages.slice(1) });
  const kept = [...pruned.docIds].map((place) => urls[place]);
  expect(linksIn({ urls: kept, block: pruned })).toEqual(linksIn({ urls, block }).slice(1));
  expect(kept).toEqual(['/new', '/c', '/b'].map(urlOf));
  expect(Buffer.from(pruned.texts).toString()).toBe('live\nboth\n');
});

test('a damaged file is refused', () => {
  write({ path: '/', links: [link('a')] });
  flipByte(volume.pathOf('work/a.anchors'), 50);
  expect(() => readAnchors(volume, 'work/a.anchors')).toThrow('is damaged');
});
