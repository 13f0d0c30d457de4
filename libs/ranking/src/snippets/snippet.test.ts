import { buildBlock, buildSegment, temporaryVolume } from '@cooper/barrels/testing';
import { Style } from '@cooper/extract/page';
import { splitWords } from '@cooper/words';
import fc from 'fast-check';
import { Index, resolveWeights } from '../index.ts';

const volume = temporaryVolume();
const weights = resolveWeights();
const filler = (count) => Array.from({ length: count }, (_, i) => `w${i % 97}x`).join(' ');

function describeAll(pages, text) {
  const index = Index.open(volume, [
    buildSegment(volume, [
      buildBlock(
        volume,
        pages.map((page, i) => ({ docId: i + 1, ...page })),
      ),
    ]),
  ]);
  const children = splitWords(text).map(({ word }) => ({
    kind: 'word' as const,
    word,
    match: 'forms' as const,
  }));
  const query = { kind: 'and' as const, children };
  const results = index.describe({
    query,
    weights,
    hits: index.rank({ query, weights, limit: pages.length }).hits,
  });
  index.close();
  return results.map((result) => ({
    ...result,
    marked: result.highlights.map(({ start, end }) => result.snippet.slice(start, end)),
  }));
}

test('offsets are UTF-16 code units, and touching characters make one highlight', () => {
  expect(describeAll([{ text: 'Привет 🙂 мир' }], 'мир')).toMatchObject([
    { snippet: 'Привет 🙂 мир', highlights: [{ start: 10, end: 13 }] },
  ]);
  expect(describeAll([{ text: '東京の図書館です。' }], '図書館')[0].marked).toEqual(['図書館']);
});

test('the passage is where the words meet, however deep, under its own heading', () => {
  const before = `Intro\nA fox. ${filler(70_000)} red ${filler(50)}\n`;
  const text = `${before}(Dens) of Europe\n${filler(30)}. Then the red foxes slept.\n${filler(99)}`;
  const sections = [
    { start: 0, end: 5, fragment: 'intro' },
    { start: before.length, end: before.length + 16, fragment: 'dens é' },
  ];
  const [result] = describeAll([{ text, sections }], 'red fox');
  expect(result.snippet).toMatch(/^Then the red foxes slept\. w0x/);
  expect(result.marked).toEqual(['red', 'foxes']);
  expect(result.section).toEqual({
    heading: '(Dens) of Europe',
    url: 'http://site.test/1#dens%20%C3%A9',
  });
});

test('a heading that opens the page is whole, wherever the match is', () => {
  const sections = [{ start: 0, end: 6, fragment: 'dens' }];
  const pages = Array.from({ length: 20 }, (_, i) => ({
    url: `http://site${i}.test/`,
    text: `(Den${i})\n${filler(i + 1)} fox`,
    sections,
  }));
  expect(
    describeAll(pages, 'fox')
      .map(({ section }) => section.heading)
      .sort(),
  ).toEqual(pages.map((_, i) => `(Den${i})`).sort());
});

test('a heading may start as a sentence ends', () => {
  const sections = [{ start: 9, end: 23, fragment: 'shell' }];
  const [{ section }] = describeAll(
    [{ text: 'Commands\n\\! [ command ]\nA shell.', sections }],
    'shell',
  );
  expect(section.heading).toBe('\\! [ command ]');
});

test('a heading of no words does not make one of the line after it', () => {
  const sections = [
    { start: 0, end: 4, fragment: 'dens' },
    { start: 5, end: 10, fragment: 'break' },
  ];
  expect(describeAll([{ text: 'Dens\n* * *\nA fox slept.', sections }], 'fox')[0].section).toEqual({
    heading: 'Dens',
    url: 'http://site.test/1#break',
  });
});

test('text without spaces is cut at the same length, however it is stored', () => {
  const han = (count) =>
    String.fromCharCode(...Array.from({ length: count }, (_, i) => 0x4e00 + i));
  const pages = Array.from({ length: 12 }, (_, i) => {
    const before = `${filler(7 * i + 1)}\n`;
    return {
      url: `http://site${i}.test/`,
      text: `${before}${han(120)}\n${filler(3 * i + 1)}\n狐${han(300)}`,
      sections: [{ start: before.length, end: before.length + 120, fragment: '' }],
    };
  });
  expect(describeAll(pages, '狐')).toMatchObject(
    Array.from(pages, () => ({ snippet: `狐${han(99)}`, section: { heading: han(50) } })),
  );
});

test('a snippet reads as the page does on either side of a long run of punctuation', () => {
  const marks = fc.sample(fc.constantFrom('* ', '+ ', '/\n', '= '), { seed: 8, numRuns: 1600 });
  const pages = [255, 256, 511, 767, 768, 769, 1600].map((count) => ({
    url: `http://site${count}.test/`,
    text: `fox ${marks.slice(0, count).join('')}hare`,
  }));
  for (const word of ['fox', 'hare']) {
    const results = describeAll(pages, word);
    expect(results.map(({ marked }) => marked)).toEqual(Array.from(pages, () => [word]));
    for (const { url, snippet } of results)
      expect(pages.find((page) => page.url === url).text.replaceAll('\n', ' ')).toContain(snippet);
  }
});

test('a definition is preferred to a mention, and chrome is never shown', () => {
  const before = `See quota below. ${filler(80)}\n`;
  const page = {
    text: `${before}quota\nThe limit.`,
    styles: [before.length, Style.term, before.length + 5, Style.plain],
  };
  expect(describeAll([page], 'quota')[0].snippet).toBe('quota The limit.');
  expect(describeAll([{ text: 'About us.', chrome: 'Billing' }], 'billing')).toMatchObject([
    { snippet: 'About us.', marked: [] },
  ]);
});

test('words in a row win over earlier ones apart, and lose to a later heading', () => {
  const before = `A fox was red. ${filler(60)}\nOne red fox ran. ${filler(60)}\n`;
  expect(describeAll([{ text: `${before}Two red fox.` }], 'red fox')[0].snippet).toMatch(
    /^One red/,
  );
  const page = {
    text: `${before}Red fox\nIts habits.`,
    styles: [before.length, Style.heading, before.length + 7, Style.plain],
    sections: [{ start: before.length, end: before.length + 7, fragment: 'fox' }],
  };
  expect(describeAll([page], 'red fox')).toMatchObject([
    { snippet: 'Red fox Its habits.', section: { heading: 'Red fox' } },
  ]);
});

test('the commonest words are marked in a short query, and not in a long one', () => {
  const pages = Array.from({ length: 40 }, (_, i) => ({ text: `the w${i}x` }));
  pages.push({ text: 'Why the red fox sleeps' });
  expect(describeAll(pages, 'the red fox')[0].marked).toEqual(['the', 'red', 'fox']);
  expect(describeAll(pages, 'why the red fox sleeps')[0].marked).toEqual([
    'Why',
    'red',
    'fox',
    'sleeps',
  ]);
});

test('lines that a site repeats are not shown, though no markup tells them', () => {
  const pages = Array.from({ length: 8 }, (_, i) => ({
    text: `Home | Billing\nAcme\nPage ${i} ${filler(60)}${i === 2 ? ' billing' : ''}\nBilling by Acme`,
  }));
  const [first, ...rest] = describeAll(pages, 'billing');
  expect(first.snippet).toMatch(/^w57x w58x w59x billing/);
  expect(rest.map(({ snippet }) => snippet.slice(0, 5))).toEqual(Array(7).fill('Page '));
});

test('a page that is nearly all repeated lines still shows its match', () => {
  const pages = Array.from({ length: 8 }, (_, i) => ({
    text: `Fresh tea ${filler(40)}\nLot ${i}`,
  }));
  expect(describeAll(pages, 'tea').map(({ marked }) => marked)).toEqual(
    Array.from(pages, () => ['tea']),
  );
});

test('a snippet reads as the page does, and marks the word', () => {
  const piece = fc.constantFrom(
    'a',
    'Long_word',
    ' ',
    ' ',
    '. ',
    '\n',
    '(',
    '🙂',
    'é',
    '東',
    '--',
    'x'.repeat(60),
  );
  const side = fc.string({ unit: piece, maxLength: 400, size: 'max' });
  const pages = fc
    .sample(fc.tuple(side, side), { seed: 7, numRuns: 150 })
    .map(([before, after]) => ({
      text: `${before} Needle ${after}`
        .replace(/ *\n\s*/g, '\n')
        .replace(/ +/g, ' ')
        .trim(),
    }));
  const results = describeAll(pages, 'needle');
  expect(results).toHaveLength(pages.length);
  for (const { url, snippet, marked } of results) {
    expect(pages[Number(url.split('/').at(-1)) - 1].text.replaceAll('\n', ' ')).toContain(snippet);
    expect(marked).toEqual(['Needle']);
    expect(snippet.length).toBeLessThan(420);
  }
});
