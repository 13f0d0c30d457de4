import { compilePatterns } from './patterns.ts';

test.each([
  ['/private/', 'http://h/private/a', true],
  ['/private/', 'http://h/a/private/', false],
  ['*/private/*', 'http://h/a/private/', true],
  ['*.pdf$', 'http://h/a.pdf', true],
  ['*.pdf$', 'http://h/a.pdf.html', false],
  ['/a*a$', 'http://h/a', false],
  ['/$', 'http://h/', true],
  ['/$', 'http://h/a', false],
  ['?sort=', 'http://h/list?sort=up', true],
  ['/café menu', 'http://h/caf%C3%A9%20menu', true],
  ['HTTPS://Example.com:443/docs', 'https://example.com/docs/a', true],
  ['https://example.com', 'https://example.com.other.test/', false],
  ['*://*.example.com/', 'http://a.example.com/b', true],
  ['https://*.example.com/', 'https://other.test/a.example.com/', false],
  [' ', 'http://h/', false],
])('%s against %s is %s', (pattern, url, matches) => {
  expect(compilePatterns([pattern])(url)).toBe(matches ? pattern : undefined);
});
