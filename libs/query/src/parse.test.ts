import fc from 'fast-check';
import { compileQuery, partialMatches } from './compile.ts';
import {
  MAX_QUERY_DEPTH,
  MAX_QUERY_LENGTH,
  MAX_QUERY_RANGES,
  MAX_QUERY_WORDS,
  QueryError,
} from './limits.ts';
import { parseQuery } from './parse.ts';
import { showQuery } from './testing/show-query.ts';

const read = (text: string) => showQuery(compileQuery(parseQuery(text)).full);

describe('operators', () => {
  test.each([
    ['Create  INDEX', 'and(create index)'],
    ['"red fox" den', 'and("red fox" den)'],
    ['“red fox” „den“', 'and("red fox" den=)'],
    ['"* red * * fox *"', '"red * * fox"'],
    ['a b OR c', 'and(a or(b c))'],
    ['a AND b OR c AND d', 'or(and(a b) and(c d))'],
    ['(a b) OR c', 'or(and(a b) c)'],
    ['(a OR b)(c OR d)', 'and(or(a b) or(c d))'],
    ['a or b', 'and(a or b)'],
    ['a -b NOT c', 'and(a not(b) not(c))'],
    ['a AND NOT b', 'and(a not(b))'],
    ['a NOT NOT b', 'and(a b)'],
    ['a -"b c" -(d OR e)', 'and(a not("b c") not(or(d e)))'],
    ['a -OR b', 'and(a b not(or))'],
    ['1990..1999 $20..$5.5', 'and(1990..1999 5.5..20)'],
    ['intitle:a InUrl:"b c"', 'and(title:a url:"b c")'],
    ['intitle:(a OR inurl:b) c', 'and(or(title:a url:b) c)'],
    ['site:Site.test/Guide/ backup', 'and(backup site[site.test/Guide/])'],
    ['site:https://site.test:8443 a', 'and(a site[site.test:8443/])'],
    ['(site:a.test OR site:*.b.test) c', 'and(c or(site[a.test/] site[b.test/]))'],
    ['site:/café/ -site:bücher.test', 'and(site[/caf%C3%A9/] not(site[xn--bcher-kva.test/]))'],
    ['lang:pt_BR filetype:.PDF', 'and(language[pt-br] type[pdf])'],
    ['a filetype:docx', 'and(a or())'],
    ['after:2020 before:2021/2/3', 'and(date[2020-01-01..] date[..2021-02-03])'],
  ])('%s', (text, expected) => expect(read(text)).toBe(expected));
});

describe('stray syntax is text', () => {
  test.each([
    ['note:', 'note'],
    ['site:', 'site'],
    ['site: a', 'and(site a)'],
    ['std::map', 'and(std map)'],
    ['before:2023-02-30', 'and(before 2023 02 30)'],
    ['before:hover', 'and(before hover)'],
    ['~', 'or()'],
    ['""', 'or()'],
    ['"open', 'open'],
    ['5" disk 3" disk', 'and(5 disk 3 disk)'],
    ['(a OR', 'and(a or)'],
    ['a) OR b', 'or(a b)'],
    ['OR a AND', 'and(or a and)'],
    ['a - b', 'and(a b)'],
    ['a -() b', 'and(a b)'],
    ['"a b"-c', 'and("a b" c)'],
    ['(f(x) OR g())', 'or(and(f x) g)'],
    ['NOT NULL', 'and(not null)'],
    ['-rf', 'rf'],
    ['-site:a.test', 'not(site[a.test/])'],
    ['-rf NOT site:a.test', 'and(rf not(site[a.test/]))'],
    ['-(site:a.test OR site:b.test) -rf', 'and(rf not(or(site[a.test/] site[b.test/])))'],
    ['git --force', 'and(git --force)'],
    [`${'('.repeat(100)}a`, 'a'],
  ])('%s', (text, expected) => expect(read(text)).toBe(expected));
});

describe('limits', () => {
  test.each([
    ['characters', MAX_QUERY_LENGTH, (n: number) => 'a'.padEnd(n)],
    ['words', MAX_QUERY_WORDS, (n: number) => 'a '.repeat(n)],
    ['ranges', MAX_QUERY_RANGES, (n: number) => '1..2 '.repeat(n)],
    ['levels', MAX_QUERY_DEPTH, (n: number) => `${'('.repeat(n)}a${')'.repeat(n)}`],
  ])('of %s', (unit, limit, make) => {
    expect(() => parseQuery(make(limit))).not.toThrow();
    expect(() => parseQuery(make(limit + 1))).toThrow(QueryError);
    expect(() => parseQuery(make(limit + 1))).toThrow(`${limit} ${unit}`);
  });
});

test('any text compiles to a query that survives JSON', () => {
  const syntax = fc.constantFrom(
    ...'OR AND NOT - -- ( ) " “ ” * .. : a B 1 1..2 図 書 🙂 \ud800 \0 \t site: intitle: inurl: lang: after: 2020 filetype: / % [ __proto__'.split(
      ' ',
    ),
    ...Array<string>(12).fill(' '),
  );
  const texts = fc.oneof(
    { weight: 4, arbitrary: fc.string({ unit: syntax, maxLength: 30, size: 'max' }) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 30 }) },
  );
  fc.assert(
    fc.property(texts, fc.boolean(), fc.boolean(), (text, prefix, byParts) => {
      const compiled = compileQuery(parseQuery(text), { prefix, byParts });
      const query = partialMatches(compiled) ?? compiled.full;
      expect(showQuery(JSON.parse(JSON.stringify(query)))).toBe(showQuery(query));
    }),
    { seed: 1, numRuns: Number(process.env.TEST_FUZZ_RUNS ?? 3000) },
  );
});
