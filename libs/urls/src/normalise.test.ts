import fc from 'fast-check';
import { MAX_URL_LENGTH, normaliseUrl } from './normalise.ts';
import { baseUrls, hrefs } from './testing/arbitraries.ts';

test.each([
  ['HTTP://Example.COM:80/a/./b/../c#top', 'http://example.com/a/c'],
  ['http://example.com/docs/.git/../../a.b', 'http://example.com/a.b'],
  ['https://example.com', 'https://example.com/'],
  ['https://ann:secret@example.com/', 'https://example.com/'],
  ['http://example.com/%7eann/%2f%c3%a9?q=%41%26', 'http://example.com/~ann/%2F%C3%A9?q=%41%26'],
  ['http://bücher.example/é x', 'http://xn--bcher-kva.example/%C3%A9%20x'],
  ['http://0x7f.1/', 'http://127.0.0.1/'],
  [' http://example.com/a\n/b ', 'http://example.com/a/b'],
])('%s becomes %s', (href, expected) => {
  expect(normaliseUrl(href)).toBe(expected);
});

test.each(['/team/', '/team', '/A//b', '/p?b=2&a=1', '/p?', '/index.html', '/%%34%31', '/a;x=1'])(
  'the meaning of %s is kept',
  (path) => {
    expect(normaliseUrl(`http://example.com${path}`)).toBe(`http://example.com${path}`);
  },
);

test.each(['mailto:a@b.c', 'javascript:go()', 'file:///etc/passwd', 'ftp://a/', 'http://', 'a/b'])(
  '%s is refused',
  (href) => {
    expect(normaliseUrl(href)).toBeUndefined();
  },
);

test('a URL past the length limit is refused', () => {
  expect(normaliseUrl('a'.repeat(MAX_URL_LENGTH), 'http://example.com/')).toBeUndefined();
});

test('links resolve as the URL parser resolves them, and the result is a fixed point', () => {
  fc.assert(
    fc.property(hrefs, baseUrls, (href, base) => {
      // Node's parser drops a base's empty query, against the standard.
      fc.pre(!/\?\s*(#|$)/.test(base));
      const url = normaliseUrl(href, base);
      const absolute = URL.parse(href, base)?.href;
      expect(url).toBe(absolute && normaliseUrl(absolute));
      expect(url && normaliseUrl(url)).toBe(url);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
