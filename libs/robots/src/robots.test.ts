import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normaliseUrl, originOf } from '@cooper/urls';
import { parseRobots } from './robots.ts';

const ORIGIN = 'https://site.test';

test.each([
  ['\ufeffUser-agent: *\nDisallow: /staff', '/staff', 'Disallow: /staff'],
  ['User-agent: *\nDisallow: /list.html?*', '/list.html?p=2', 'Disallow: /list.html?*'],
  ['User-agent: *\nDisallow: /list.html?*', '/list.html', undefined],
  ['User-agent: *\r\n\r\n DISALLOW : /%7eann # home', '/~ann/', 'DISALLOW : /~ann'],
  ['User-agent: cooper\nSitemap: /s.xml\nUser-agent: other\nDisallow: /', '/', 'Disallow: /'],
  ['User-agent: *\nDisallow: /\nUser-agent: Cooper/2\nDisallow:', '/', undefined],
  ['User-agent: *\nDisallow: /', '/robots.txt', undefined],
  ['User-agent: *\nDisallow: /staff', '/%73taff', 'Disallow: /staff'],
  ['User-agent: *\nDisallow: /*?filter[', '/s?filter[size]=9', 'Disallow: /*?filter['],
  ['User-agent: *\nDisallow: /*%7C', '/s?tags=a|b', 'Disallow: /*%7C'],
  ["User-agent: *\nDisallow: /*o'c", '/s?q=o%27clock', "Disallow: /*o'c"],
  ['User-agent: *\nDisallow: /\nAllow: /a[', '/a[1]', undefined],
  ['<html>Not found</html>', '/', undefined],
])('%j at %s gives %s', (text, path, rule) => {
  expect(parseRobots(text, ORIGIN, 'Cooper').ruleAgainst(ORIGIN + path)).toBe(rule);
});

test('Crawl-delay is read for our group, and sitemaps for all', () => {
  const text = 'User-agent: a\nCrawl-delay: 9\nUser-agent: *\nCrawl-delay: 0.5\nSitemap: /s.xml';
  expect(parseRobots(text, ORIGIN, 'Cooper')).toMatchObject({
    crawlDelayMs: 500,
    sitemaps: [`${ORIGIN}/s.xml`],
  });
});

const { TEST_DATA } = process.env;

(TEST_DATA ? describe : describe.skip)('with TEST_DATA', () => {
  test("Google's robots.txt cases agree", () => {
    const lines = readFileSync(join(TEST_DATA!, 'robots/cases.jsonl'), 'utf8').trim().split('\n');
    const wrong = lines.filter((line) => {
      const given = JSON.parse(line) as Record<'robots' | 'agent' | 'url', string> & {
        allowed: boolean;
      };
      const url = normaliseUrl(given.url)!;
      const rule = parseRobots(given.robots, originOf(url), given.agent).ruleAgainst(url);
      return (rule === undefined) !== given.allowed;
    });
    expect([lines.length, wrong]).toEqual([118, []]);
  });
});
