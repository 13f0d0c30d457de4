import { cleanUp, cooper, page, searchUrls, temporaryFolder } from '../support/index.ts';

afterAll(cleanUp);

const BASE = 'https://www.cooperage.test/';
const prose = (topic) => `Staves are cut, dried and bent, and ${topic} follows in its turn. `;
const link = (href, text, rel = '') => `<a href="${href}" rel="${rel}">${text}</a>`;
const menu = `<nav>${link('/', 'Home')} ${link('billing.html', 'Billing')}</nav>`;
const numbered = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => make(i)));

const data = temporaryFolder();
const ranked = async (query) => (await searchUrls(data, query)).map((url) => url.replace(BASE, ''));

beforeAll(async () => {
  const pages = {
    'index.html': page('Welcome', 'We make casks.'),
    'billing.html': page('Invoices', 'Billing runs monthly.'),
    'toasting.html': page('Toasting levels', prose('toasting')),
    'contents.html': page(
      'Contents',
      Array(8).fill(link('toasting.html', 'Toasting levels')).join('<br>'),
    ),
    'notes.html': page(
      'Release notes',
      `Fixed ${link('toasting.html', 'toasting levels')}. Toasting levels now save. `.repeat(4),
    ),
    'settings.html': page(
      'Settings',
      `<dl><dt id="hoop-gap">hoop_gap<dd>${prose('this').repeat(40)}</dl>`,
    ),
    'tips.html': page('Tips', 'Raise hoop_gap, then lower hoop_gap, and keep hoop_gap even.'),
    'charring.html': page('First', 'charring'),
    'charred.html': page('Other', 'charred'),
    'trusted.html': page('Trusted', prose('one')),
    'doubted.html': page('Doubted', prose('another')),
    'forum.html': page(
      'Forum',
      `${link('trusted.html', 'bargain')} ${link('doubted.html', 'bargain', 'nofollow')}`,
    ),
    ...numbered(20, (i) => [
      `p${i}.html`,
      page(`Step ${i}`, `${prose(`step ${i}`)} Ask the cooperage.`),
    ]),
  };
  const folder = temporaryFolder(
    Object.fromEntries(
      Object.entries<string>(pages).map(([name, html]) => [
        name,
        html.replace('<h1>', `${menu}<h1>`),
      ]),
    ),
  );
  await cooper(['import', folder, '--base-url', BASE, '--data', data]);
});

test.each([
  ["a site's name finds its home page", 'cooperage', 'index.html'],
  ['a word in every menu finds the page about it', 'billing', 'billing.html'],
  ['lists and release notes follow the page that they mention', 'toasting levels', 'toasting.html'],
  ['a definition in a long page beats mentions in a short one', 'hoop_gap', 'settings.html'],
])('%s', async (_, query, first) => {
  const found = await ranked(query);
  expect(found[0]).toBe(first);
  expect(found.length).toBeGreaterThan(1);
});

test('the typed form comes first, and the others follow', async () => {
  expect(await ranked('charring')).toEqual(['charring.html', 'charred.html']);
  expect(await ranked('charred')).toEqual(['charred.html', 'charring.html']);
});

test('anchor text counts for its target, unless the link is nofollow', async () => {
  expect(await ranked('bargain')).toEqual(['trusted.html', 'forum.html']);
});
