import { createHash } from 'node:crypto';
import { Simulation } from './testing/simulation.ts';
import { at, html, range, redirect, SITE, type Web } from './testing/sites.ts';

let tokens = 0;
const token = () => createHash('md5').update(String(tokens++)).digest('hex');
const crawl = (web: Web, mostRequests: number, settings = {}) =>
  new Simulation((url, lease) => (url.endsWith('.txt') ? undefined : web(url, lease)), at('/'), {
    hostRequestsPerSecond: 1000,
    ...settings,
  }).crawl(mostRequests);

function calendar(path: (date: Date) => string, text: (date: Date) => string): Web {
  const dates = new Map<string, Date>();
  return (url) => {
    const date = dates.get(url) ?? new Date(Date.UTC(2030, 0));
    const links = [-1, 1].map((months) => {
      const other = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
      dates.set(SITE + path(other), other);
      return path(other);
    });
    return html(text(date), links);
  };
}

const month = (date: Date) => date.toISOString().slice(0, 7);

test.each<[string, (date: Date) => string]>([
  ['a query', (date) => `/events?month=${month(date)}`],
  ['a path', (date) => `/events/${month(date).replace('-', '/')}/`],
  ['two parameters', (date) => `/events?y=${date.getUTCFullYear()}&m=${date.getUTCMonth()}`],
])('an empty calendar in %s ends', async (_, path) => {
  const ended = await crawl(
    calendar(path, (date) => `No events on ${date.toUTCString()}`),
    40,
  );
  expect(ended.frontier.status().outcomes.map(({ outcome }) => outcome)).toContain('trap');
});

test('a calendar with something new on every page ends far from today', async () => {
  const text = () => token().replace(/\d/g, ' ');
  const ended = await crawl(
    calendar((date) => `/${month(date)}`, text),
    800,
  );
  expect(ended.describe(`${SITE}/2034-01`).detail).toBe('a calendar, far from today');
});

test.each([
  ['?PHPSESSID=', () => String(tokens++)],
  [';jsessionid=', token],
  ['?visitor=', token],
])('links with a new %s on every page end, and every page is found', async (name, id) => {
  const paths = range(6).map((n) => `/page${n}`);
  const web = (url: string) => {
    const session = id();
    return html(
      url.split(/[?;]/)[0],
      paths.map((path) => path + name + session),
    );
  };
  const { served } = await crawl(web, 150);
  expect([...new Set(served.map((url) => url.split(/[?;]/)[0]))]).toEqual(at('/', ...paths));
});

test.each<[string, Web, number]>([
  ['one link', (url) => html(url, ['more/']), 10],
  ['two links', (url) => html(url, ['a/', 'b/']), 70],
  [
    'many links on one page',
    () =>
      html(
        'Not found',
        range(8).map((n) => `folder${n}/`),
      ),
    100,
  ],
  ['a growing query', (url) => html(url, [`${url}${url.includes('?') ? '&' : '?'}a=b`]), 25],
  ['redirects', () => redirect(302, `/${tokens++}`), 15],
])('endless nesting by %s ends', async (_, web, most) => {
  expect((await crawl(web, most)).fetched.length).toBeGreaterThan(3);
});

test('long chains, dated archives and pages named by ids are no traps', async () => {
  const days = range(60).map((n) => new Date(Date.UTC(1850, 0, n + 1)).toISOString().slice(0, 10));
  const listed = [
    ...days.map((day) => `/log/${day}`),
    ...range(60).map(() => `/doc?id=${token()}`),
  ];
  const web = (url: string) => {
    if (url === `${SITE}/`) return html('Home', [...listed, '/read?page=1']);
    const page = Number(new URL(url).searchParams.get('page'));
    if (page === 0) return html(`Entry ${listed.indexOf(url.slice(SITE.length))}`);
    return html(`Page ${page}`, page < 150 ? [`/read?page=${page + 1}`] : []);
  };
  expect((await crawl(web, 300)).served).toHaveLength(1 + 120 + 150);
});

test('the operator can turn the rules off', async () => {
  const web = (url: string) => html(url, ['more/']);
  expect((await crawl(web, 50, { avoidTraps: false, maxDepth: 40 })).served).toHaveLength(41);
});
