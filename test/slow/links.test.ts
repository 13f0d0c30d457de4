import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, cooper, page, searchUrls, serveSite, temporaryFolder } from '../support/index.ts';

afterAll(cleanUp);

const canonical = (href: string) => `<link rel="canonical" href="${href}">`;
const PRICES = 'Barrels cost less by the dozen, and every stave is cut from seasoned oak by hand.';

test('links lift, fold and find pages, and do so again once their files are lost', async () => {
  const site = await serveSite({
    '/': `${page('Home', 'Welcome', ['/p?ref=a', '/p?ref=b', '/other'])}
      <p>See <a href="/old">quince jelly</a>, <a rel="nofollow" href="/other">medlar</a>,
      <a href="/missing">sloe gin</a> and <a href="/drafts/a">sloe cordial</a>, or
      <a href="http://elsewhere.test/">sloe berries</a>.</p>`,
    '/old': (_, response) => response.writeHead(301, { location: '/new' }).end(),
    '/new': page('Preserves', 'Boil the fruit with sugar.'),
    '/other': page('Other', 'A page of its own about hoops.') + canonical('/'),
    '/p': page('Prices', PRICES) + canonical('/p'),
    '/p?ref=a': page('Prices', `${PRICES} a`) + canonical('/p'),
    '/p?ref=b': page('Prices', PRICES) + canonical('/p'),
  });
  const data = temporaryFolder();
  const env = { COOPER_LINKS_INDEX_UNFETCHED: 'true', COOPER_CRAWL_EXCLUDE: '/drafts/' };
  const find = async (query: string) =>
    (await searchUrls(data, query, { env })).map((url) => url.replace(site.origin, '')).sort();
  const answers = () => Promise.all(['quince', 'medlar', 'stave', 'hoops', 'sloe'].map(find));
  const expected = [['/', '/new'], ['/'], ['/p'], ['/other'], ['/', 'http://elsewhere.test/']];

  await cooper(['crawl', `${site.origin}/`, '--data', data], { env });
  expect(await answers()).toEqual(expected);

  rmSync(join(data, 'volume/links'), { recursive: true });
  site.pages['/new'] = page('Preserves', 'Boil the fruit with honey.', ['/later']);
  site.pages['/later'] = page('Later', 'Strain the honey.');
  await cooper(['crawl', '--data', data], { env });
  expect(await answers()).toEqual(expected);
  expect(await find('honey')).toEqual(['/later', '/new']);
  await cooper(['verify', '--data', data]);
});
