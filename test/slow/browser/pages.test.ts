import type { Browser, Page } from 'playwright-core';
import {
  cleanUp,
  cooper,
  page as html,
  serveSite,
  startCooper,
  temporaryFolder,
  waitFor,
} from '../../support/index.ts';
import { audit, DESKTOP, launchBrowser, openPage, PHONE, signIn } from './browser.ts';
import { HOSTILE, serveSites } from './sites.ts';

const SECRET = 'the-secret-of-the-tests';
const env = { COOPER_ACCESS_SECRET: SECRET };

let browser: Browser;
let sites: Awaited<ReturnType<typeof serveSites>>;
let visitor: Awaited<ReturnType<typeof openPage>>;
let admin: typeof visitor;
let baseURL: string;
let data: string;

beforeAll(async () => {
  sites = await serveSites();
  data = temporaryFolder();
  const { cooperage, vineyard } = sites;
  const starting = startCooper(['--data', data, `${cooperage.origin}/`, `${vineyard.origin}/`], {
    env: {
      ...env,
      COOPER_WEB_ALLOWED_ORIGINS: cooperage.origin,
      COOPER_ADS_BANNED_WORDS: 'casino',
    },
  });
  browser = await launchBrowser();
  const running = await starting;
  await running.finished();
  baseURL = running.url;
  [visitor, admin] = [await openPage(browser, { baseURL }), await openPage(browser, { baseURL })];
  await signIn(admin, SECRET);
});

afterEach(() => {
  const faults = [visitor, admin].flatMap((page) => page.faults.splice(0));
  if (faults.length > 0) throw new Error(faults.join('\n'));
});
afterAll(cleanUp);

const titlesOn = (page: Page) => page.locator('.results h2').allTextContents();
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function follow(page: Page, name: string | RegExp) {
  await page.getByRole('link', { name }).first().click();
  await page.waitForLoadState();
}

describe('searching', () => {
  test('works without JavaScript, through paging and a site filter', async () => {
    const page = await openPage(browser, { baseURL, javaScriptEnabled: false });
    await page.goto('/');
    await page.getByRole('searchbox').fill('barrel');
    await page.keyboard.press('Enter');
    await page.getByText(/^17 results in/).waitFor();
    const first = await titlesOn(page);
    await follow(page, 'Next');
    expect(new Set([...first, ...(await titlesOn(page))]).size).toBe(17);
    await follow(page, 'Previous');
    expect(await titlesOn(page)).toEqual(first);

    await follow(page, `${new URL(sites.vineyard.origin).host} 4`);
    expect(await titlesOn(page)).toEqual(Array(4).fill(expect.stringMatching(/^Ageing/)));
    await follow(page, /^Remove the filter site/);
    expect(await titlesOn(page)).toEqual(first);
  });

  test('works by keyboard, from a completion to the result', async () => {
    await visitor.goto('/search?q=barrel');
    await visitor.keyboard.type('/toas');
    await visitor.getByRole('option', { name: 'toasting' }).waitFor();
    expect(await audit(visitor)).toEqual([]);
    await visitor.keyboard.press('ArrowDown');
    await visitor.keyboard.press('Enter');
    await visitor.waitForURL('/search?q=toasting');
    expect(await visitor.locator('mark').allTextContents()).toEqual(['Toasting']);
    expect(await visitor.getByRole('link', { name: 'Over the fire' }).getAttribute('href')).toBe(
      `${sites.cooperage.origin}/toasting#fire`,
    );
    for (const key of ['/', 'ArrowDown', 'Enter']) await visitor.keyboard.press(key);
    await visitor.waitForURL(`${sites.cooperage.origin}/toasting`);
  });

  test('corrects a misspelling, and explains a score by parts that sum to it', async () => {
    await visitor.goto('/search?q=chestnot');
    expect(await visitor.locator('.spelling').textContent()).toMatch(
      /^Showing results for chestnut/,
    );
    await follow(visitor, 'Explain scores');
    await visitor.locator('.score').first().click();
    expect(await audit(visitor)).toEqual([]);
    const parts = await visitor.locator('.explanation[open] td:nth-child(2)').allTextContents();
    const score = Number((await visitor.locator('.score').first().textContent())!.split(' ')[1]);
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.reduce((sum, part) => sum + Number(part), 0)).toBeCloseTo(score, 1);
  });

  test('shows the stored text, unless the page says noarchive', async () => {
    await visitor.goto('/search?q=caramel');
    await follow(visitor, 'Stored text');
    expect(await visitor.locator('article :is(h1, h2, mark)').allTextContents()).toEqual([
      'Finishing',
      'Over the fire',
      'caramel',
    ]);
    await visitor.goto('/search?q=varnish');
    expect([await titlesOn(visitor), await visitor.getByText('Stored text').count()]).toEqual([
      ['Recipe'],
      0,
    ]);
    const refused = await visitor.goto(`/text?url=${sites.cooperage.origin}/recipe`);
    expect([refused!.status(), (await refused!.text()).includes('varnish')]).toEqual([403, false]);
  });
});

describe('the search box', () => {
  async function embedIn({ origin, pages }: typeof sites.cooperage) {
    pages['/embed'] = (_request, response) => {
      response.setHeader(
        'content-security-policy',
        `default-src 'none'; script-src ${baseURL}; connect-src ${baseURL}`,
      );
      response.setHeader('content-type', 'text/html');
      response.end(`${html('Docs', 'Text.')}<script src="${baseURL}/box.js" defer></script>`);
    };
    await visitor.goto(`${origin}/embed`);
    await visitor.keyboard.press('Control+k');
  }

  test('is small', async () => {
    const { headers } = await fetch(`${baseURL}/box.js`);
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(Number(headers.get('content-length'))).toBeLessThan(15_000);
  });

  test('finds as you type on an allowed origin with a strict policy', async () => {
    await embedIn(sites.cooperage);
    await visitor.keyboard.type('mischie');
    await visitor.getByRole('option', { name: `Mischief ${HOSTILE}` }).waitFor();
    await visitor.keyboard.press('Escape');
    await visitor.getByRole('button', { name: /^Search/ }).click();
    await visitor.keyboard.type('caram');
    await visitor.getByRole('option', { name: 'Finishing' }).waitFor();
    expect(await audit(visitor, 'cooper-search')).toEqual([]);
    await visitor.keyboard.press('Enter');
    await visitor.waitForURL(`${sites.cooperage.origin}/toasting#fire`);
  });

  test('gets nothing on another origin', async () => {
    await embedIn(sites.vineyard);
    await visitor.keyboard.type('barrel');
    await visitor.getByText('Search cannot be reached from this page.').waitFor();
    expect(await visitor.getByRole('option').count()).toBe(0);
  });
});

describe('the dashboard', () => {
  const totalFor = async (query: string) =>
    ((await (await fetch(`${baseURL}/api/search?q=${query}`)).json()) as { total: number }).total;

  test('adds a site and shows it crawled, then removes a page and undoes that', async () => {
    const { origin } = await serveSite({
      '/': html('Forge', 'Iron.', ['/hoops']),
      '/hoops': html('Hoops', 'Each is riveted.'),
    });
    await admin.goto('/admin');
    const figure = admin.locator('dt:text("Searchable pages") + dd');
    const before = Number(await figure.textContent());
    await admin.getByLabel('Add a site').fill(`${origin}/`);
    await press(admin, 'Crawl');
    await figure.getByText(`${before + 2}`).waitFor();
    await waitFor(async () => (await totalFor('riveted')) === 1);

    await admin.goto(`/admin/inspect?url=${origin}/hoops`);
    await press(admin, 'Revisit now');
    await admin.getByText('Scheduled 1 URL').waitFor();
    await press(admin, 'Remove');
    await admin.getByText('Removed 1 page.').waitFor();
    await waitFor(async () => (await totalFor('riveted')) === 0);
    expect((await fetch(`${baseURL}/text?url=${origin}/hoops`)).status).toBe(404);
    await admin.goto('/admin');
    await press(admin, 'Undo');
    await waitFor(async () => (await totalFor('riveted')) === 1);
  });

  test('lists a broken link with the page that holds it', async () => {
    const { host } = new URL(sites.cooperage.origin);
    await admin.goto('/admin/problems');
    expect(await admin.locator('td a').allTextContents()).toEqual([`${host}/missing`, `${host}/`]);
  });

  test('refuses a form on another origin, though the browser is signed in', async () => {
    const { origin, pages } = sites.vineyard;
    pages['/trap'] = `<form method="post" action="${baseURL}/admin/remove">
      <input name="url" value="${origin}/merlot"><button>Go</button></form>`;
    await admin.goto(`${origin}/trap`);
    await press(admin, 'Go');
    await admin.getByText('came from another site').waitFor();
    expect(await totalFor('merlot')).toBe(1);
  });

  test('a judgment on the page is kept, and cooper eval replays it', async () => {
    await admin.goto('/search?q=hickory');
    await press(admin, 'Bad');
    await admin.getByRole('button', { name: 'Bad', pressed: true }).waitFor();
    await press(admin, 'Good');
    await admin.getByRole('button', { name: 'Good', pressed: true }).waitFor();
    await admin.reload();
    expect(await admin.locator('[aria-pressed=true]').allTextContents()).toEqual(['Good']);
    expect(await cooper(['eval', '--data', data], { env })).toMatch(/MRR@10\s+1\.0/);
  });

  test('an ad is made, shown apart from the results, and charged once for its link', async () => {
    await visitor.goto('/search?q=barrel');
    const organic = await titlesOn(visitor);
    expect(await visitor.getByText('Sponsored').count()).toBe(0);

    await admin.goto('/admin/ads');
    await admin.getByLabel('New advertiser').fill(HOSTILE);
    await press(admin, 'Add');
    await admin.getByLabel('Credits').fill('100');
    await press(admin, 'Deposit');
    await admin.getByText('is now 100.').waitFor();
    await follow(admin, 'New ad');
    const shop = `${sites.cooperage.origin}/shop`;
    const ad = {
      Title: 'Casino',
      Text: HOSTILE,
      Target: shop,
      Keywords: 'barrel\nmischief',
      Bid: '7',
    };
    for (const [label, value] of Object.entries(ad)) {
      await admin.getByLabel(new RegExp(`^${label}`)).fill(value);
    }
    await press(admin, 'Save');
    await admin.getByRole('alert').getByText('"casino", which is banned').waitFor();
    await admin.getByLabel(/^Title/).fill('Barrels <b>for sale</b>');
    await press(admin, 'Save');
    await admin.getByText('Saved the ad.').waitFor();

    await visitor.reload();
    expect(await titlesOn(visitor)).toEqual(organic);
    expect(await visitor.locator('.sponsored').textContent()).toMatch(/^Barrels <b>.*Sponsored/);
    const link = (await visitor.locator('.sponsored a').getAttribute('href'))!;
    await follow(visitor, 'for sale');
    expect(visitor.url()).toBe(shop);
    await visitor.goto(link);
    expect(visitor.url()).toBe(shop);
    await admin.reload();
    expect(await admin.locator('tbody').last().locator('td').allTextContents()).toEqual([
      HOSTILE,
      '93',
      '7',
    ]);

    const adsFor = async (url: string) => (await fetch(`${baseURL}/api/ads?url=${url}`)).json();
    expect(await adsFor(`${sites.vineyard.origin}/syrah`)).toMatchObject({ ads: [{ url: shop }] });
    expect(await adsFor(shop)).toEqual({ ads: [] });
  });
});

test.each([
  ['light', DESKTOP],
  ['dark', PHONE],
] as const)('in %s, every view passes axe and keeps text as text', async (colorScheme, size) => {
  const [query, url] = [`mischief ${HOSTILE}`, sites.hostileUrl].map(encodeURIComponent);
  await admin.emulateMedia({ colorScheme });
  await admin.setViewportSize(size);
  const echoing = [
    `/search?q=${query}&explain=1`,
    `/text?url=${url}&q=${query}`,
    `/admin/inspect?url=${url}`,
    ...['pages', 'queries'].map((name) => `/admin/${name}`),
  ];
  const others = [
    '/',
    '/search?q=barrel',
    '/search?q=zzzzzz',
    '/sign-in',
    '/nowhere',
    '/manual/docs/web.md',
  ];
  const dashboard = ['', '/problems', '/ads', '/ads/edit'].map((path) => `/admin${path}`);

  for (const path of [...echoing, ...others, ...dashboard]) {
    await admin.goto(path);
    const injected = await admin
      .locator('body script, [onerror], [onclick], [href^=javascript]')
      .count();
    const isEchoed =
      !echoing.includes(path) || (await admin.innerText('main')).includes('<img src');
    const problems = await audit(admin);
    expect({ path, injected, isEchoed, problems }).toEqual({
      path,
      injected: 0,
      isEchoed: true,
      problems: [],
    });
  }
});
