// Random pages, and random queries that each know their own text and which pages they match.
import type { PageType } from '@cooper/extract';
import fc from 'fast-check';
import type { TestPage } from './publish.ts';

export interface NaivePage {
  host: string;
  folder: string;
  title: string[];
  body: string[];
  language: string;
  type: PageType;
  /** Zero for no date. */
  year: number;
}

interface NaiveQuery {
  text: string;
  matches: (page: NaivePage) => boolean;
  excludes?: boolean;
}

const word = fc.constantFrom('alfa', 'bravo', 'delta', 'golf', 'hotel', 'kilo', 'lima', '図', '書');
const number = fc.integer({ min: 1988, max: 2001 });
const folder = fc.constantFrom('guide', 'news');
const token = fc.oneof(
  { weight: 6, arbitrary: word },
  { weight: 1, arbitrary: number.map(String) },
);

export const pages: fc.Arbitrary<NaivePage> = fc.record({
  host: fc.constantFrom('one.test', 'docs.one.test', 'none.test'),
  folder,
  title: fc.array(word, { minLength: 1, maxLength: 3 }),
  body: fc.array(token, { minLength: 1, maxLength: 14, size: 'max' }),
  language: fc.constantFrom('en', 'en-gb', 'pt', ''),
  type: fc.constantFrom<PageType>('html', 'pdf', 'md'),
  year: fc.constantFrom(0, 2019, 2020, 2021),
});

export function toTestPage(
  { host, folder, title, body, language, type, year }: NaivePage,
  i: number,
): TestPage {
  const date = year && Date.UTC(year, 0);
  return {
    url: `http://${host}/${folder}/p${i}x`,
    title: title.join(' '),
    html: body.join(' '),
    language,
    type,
    date,
  };
}

function hasPhrase(words: string[], phrase: string[]): boolean {
  const pattern = phrase.map((each) => (each === '*' ? '.+' : each)).join(' ');
  return new RegExp(` ${pattern} `).test(` ${words.join(' ')} `);
}

const anywhere = (phrase: string[]) => (page: NaivePage) =>
  hasPhrase(page.title, phrase) || hasPhrase(page.body, phrase);

const phrase = fc
  .tuple(word, fc.array(fc.oneof(word, fc.constant('*')), { maxLength: 2 }), word)
  .map(([first, middle, last]) => [first, ...middle, last]);

const leaf = fc.oneof<fc.Arbitrary<NaiveQuery>[]>(
  word.map((each) => ({ text: each.toUpperCase(), matches: anywhere([each]) })),
  fc.constant({ text: '図書', matches: anywhere(['図', '書']) }),
  fc.tuple(word, word).map(([a, b]) => ({
    text: `${a}::${b}`,
    matches: (page) => anywhere([a])(page) && anywhere([b])(page),
  })),
  word.map((each) => ({ text: `“${each}”`, matches: anywhere([each]) })),
  phrase.map((words) => ({ text: `"${words.join(' ')}"`, matches: anywhere(words) })),
  word.map((each) => ({ text: `intitle:${each}`, matches: ({ title }) => title.includes(each) })),
  phrase.map((words) => ({
    text: `intitle:"${words.join(' ')}"`,
    matches: ({ title }) => hasPhrase(title, words),
  })),
  folder.map((each) => ({ text: `inurl:${each}`, matches: (page) => page.folder === each })),
  fc.tuple(number, number).map(([a, b]) => ({
    text: `${a}..${b}`,
    matches: ({ body }) => body.map(Number).some((n) => n >= Math.min(a, b) && n <= Math.max(a, b)),
  })),
  fc
    .tuple(fc.constantFrom('one.test', 'docs.one.test'), fc.constantFrom('', '/guide/'))
    .map(([host, path]) => ({
      text: `site:${host}${path}`,
      matches: (page) =>
        `.${page.host}`.endsWith(`.${host}`) && `/${page.folder}/`.startsWith(path),
    })),
  fc.constantFrom('en-GB', 'pt').map((tag) => ({
    text: `lang:${tag}`,
    matches: ({ language }) => language === tag.toLowerCase(),
  })),
  fc
    .constantFrom('html', 'pdf')
    .map((each) => ({ text: `filetype:${each}`, matches: ({ type }) => type === each })),
  fc.constant({ text: 'before:2020', matches: ({ year }) => year > 0 && year < 2020 }),
  fc.constant({ text: 'after:2020-01-01', matches: ({ year }) => year >= 2020 }),
);

function joined(parts: NaiveQuery[], operator: string): NaiveQuery {
  return {
    text: parts.map(({ text }) => text).join(operator),
    matches: (page) =>
      parts[operator === ' OR ' ? 'some' : 'every'](({ matches }) => matches(page)),
    excludes: operator !== ' OR ' && parts.every(({ excludes }) => excludes),
  };
}

const { operand } = fc.letrec<Record<'operand' | 'positive' | 'group', NaiveQuery>>((tie) => ({
  operand: fc
    .tuple(tie('positive'), fc.constantFrom('', '', '', '-', 'NOT '))
    .map(([query, sign]) =>
      sign
        ? {
            text: sign + query.text,
            matches: (page: NaivePage) => !query.matches(page),
            excludes: true,
          }
        : query,
    ),
  positive: fc.oneof({ maxDepth: 3 }, leaf, tie('group')),
  group: fc
    .tuple(
      fc.array(tie('operand'), { minLength: 2, maxLength: 3 }),
      fc.constantFrom(' ', ' AND ', ' OR ', ' OR '),
    )
    .map(([parts, operator]) => joined(parts, operator))
    .map((query) => ({ ...query, text: `(${query.text})` })),
}));

/** Leaves out queries that only exclude, since those are read as text. */
export const clauses = fc
  .tuple(fc.array(operand, { minLength: 1, maxLength: 2 }), fc.constantFrom(' ', ' OR '))
  .map(([parts, operator]) => (parts.length === 1 ? parts[0] : joined(parts, operator)))
  .filter(({ excludes }) => !excludes);
