import { type CompileOptions, compileQuery, partialMatches } from './compile.ts';
import { compileFilters } from './filters.ts';
import { parseQuery } from './parse.ts';
import { Synonyms } from './synonyms.ts';
import { showQuery } from './testing/show-query.ts';

const compile = (text: string, options?: CompileOptions) => compileQuery(parseQuery(text), options);
const full = (text: string, options?: CompileOptions) => showQuery(compile(text, options).full);

function partial(text: string) {
  const query = partialMatches(compile(text));
  return query && showQuery(query);
}

test('a run of unspaced characters is a phrase', () => {
  expect(full('図書館、地図api')).toBe('and("図 書 館" "地 図" api)');
});

test('by parts, identifiers and runs come apart, but not in quotes or exclusions', () => {
  const options = { byParts: true };
  expect(full('poolSize "a_b" -c_d', options)).toBe(
    'and(or(poolsize and(pool size)) a_b= not(c_d))',
  );
  expect(full('東京大学', options)).toBe('and("東 京" "大 学")');
});

test.each([
  ['create ind', 'and(create ind*)'],
  ['create ind ', 'and(create ind)'],
  ['create "ind"', 'and(create ind=)'],
  ['create -ind', 'and(create not(ind))'],
])('the prefix of %j', (text, expected) => expect(full(text, { prefix: true })).toBe(expected));

test.each([
  ['k8s pod', 'and(k8s~kubernetes pod)'],
  ['sso', 'or(sso "single sign on")'],
  ['use single sign-on now', 'and(use or(and(single and(sign on)) sso=) now)'],
  ['"k8s" -sso', 'and(k8s= not(sso))'],
])('the synonyms of %s', (text, expected) => {
  const synonyms = new Synonyms([
    ['K8s', 'Kubernetes'],
    ['SSO', 'single sign-on'],
  ]);
  expect(full(text, { synonyms })).toBe(expected);
});

describe('partial matches', () => {
  test('drop only whole space-separated words, and keep filters and exclusions', () => {
    expect(partial('std::map find lang:en -set')).toBe(
      'and(or(and(std map) find) not(and(and(std map) find)) language[en] not(set))',
    );
  });

  test.each([
    'a',
    'std::map',
    '図書館',
    'a site:b.test',
    '"a b" c d',
    'a b OR c',
    'a b 1..2',
    'a intitle:b',
  ])('are none for %s', (text) => expect(partial(text)).toBeUndefined());
});

describe("a request's filters", () => {
  test('take any value of a field, and every field', () => {
    const filters = compileFilters({
      sites: ['a.test', ' b.test/x/ ', ''],
      paths: ['guide/'],
      types: ['PDF'],
      after: '2020-05',
    });
    expect(full('a', { filters })).toBe(
      'and(a or(site[a.test/] site[b.test/x/]) site[/guide/] type[pdf] date[2020-05-01..])',
    );
  });

  test('alone list their pages, unless there is text with no word in it', () => {
    const filters = compileFilters({ languages: ['en'] });
    expect([full(' ', { filters }), full('~', { filters })]).toEqual(['language[en]', 'or()']);
  });

  test.each([
    [{ types: ['docx'] }, 'filters.types: "docx" is not html, pdf, md or txt.'],
    [{ before: 'yesterday' }, 'filters.before: "yesterday" is not a date'],
    [{ sites: ['a b'] }, 'filters.sites: "a b" is not a host'],
    [{ paths: Array<string>(101).fill('/') }, 'filters.paths has more than 100 values.'],
  ])('name a bad value: %#', (filters, message) =>
    expect(() => compileFilters(filters)).toThrow(message),
  );
});
