import { scratchFolders } from '@cooper/storage/testing';
import fc from 'fast-check';
import { AdServer } from './ad-server.ts';
import { AD, openShop, RULES } from './testing/shop.ts';

const newFolder = scratchFolders(afterAll);
const titlesFor = (server: AdServer, query: string) =>
  server.selectForQuery(query).map(({ title }) => title);
const tokenFor = (server: AdServer) => server.selectForQuery('oak barrel')[0].clickToken;

describe('matching', () => {
  let server: AdServer;
  beforeAll(() => {
    server = openShop(newFolder(), 100);
    server.saveAd({ ...AD, keywords: ['oak barrel', 'C++', '図書館'] });
  });

  test.each(['oak barrel', 'BARREL of öak', '"oak barrel" site:a.test', 'c++', '東京の図書館'])(
    'shows the ad for %s',
    (query) => expect(titlesFor(server, query)).toEqual([AD.title]),
  );

  test.each(['oak', 'barrel -oak', 'barrel site:oak', 'c', '地図', '', 'oak barrel '.repeat(999)])(
    'shows nothing for another query (%#)',
    (query) => expect(titlesFor(server, query)).toEqual([]),
  );

  test("a page must have a keyword's words side by side", () => {
    expect(server.selectForPage('A barrel under an oak.')).toEqual([]);
    expect(server.selectForPage('A barrel.\nAn Oak barrel.')).toHaveLength(1);
  });
});

test('orders by bid times click-through rate, so that clicks lift a lower bid', () => {
  const server = openShop(newFolder(), 1000);
  server.saveAd({ ...AD, title: 'Low', bid: 10 });
  server.saveAd({ ...AD, title: 'High', bid: 18 });
  const orders = [1, 2, 3].map(() => {
    const ads = server.selectForQuery('oak barrel');
    server.click(ads.find(({ title }) => title === 'Low')!.clickToken);
    return ads.map(({ title }) => title).join();
  });
  // 10 × (2 + clicks) passes 18 × 2 at the second click.
  expect(orders).toEqual(['High,Low', 'High,Low', 'Low,High']);
  expect(server.inventory.list(0, 1)).toMatchObject([{ impressions: 3, clicks: 3, hold: '' }]);
});

test('holds back an ad that is paused, unfunded or against newer rules, and says why', () => {
  const data = newFolder();
  const before = openShop(data, 50);
  for (const change of [{ paused: true }, { bid: 51 }, { title: 'Rum' }, { bid: 2 }, {}]) {
    before.saveAd({ ...AD, ...change });
  }
  before.close();
  const server = new AdServer(data, { ...RULES, minimumBid: 5, bannedWords: ['rum'] });
  expect(titlesFor(server, 'oak barrel')).toEqual([AD.title]);
  expect(server.inventory.list(0, 10).map(({ hold }) => hold)).toEqual([
    'Paused.',
    'The funds do not cover a click.',
    'The ad contains "rum", which is banned.',
    'The bid is below the minimum of 5.',
    '',
  ]);
});

describe('a click', () => {
  test('costs the bid that was shown, once, also after a restart', () => {
    const data = newFolder();
    const server = openShop(data, 100);
    const ad = server.saveAd(AD);
    const token = tokenFor(server);
    server.saveAd({ ...ad, bid: 50 });
    expect(server.click(token)).toEqual({ url: AD.url, charged: 10 });
    server.close();
    expect(new AdServer(data, RULES).click(token)).toEqual({ url: AD.url, charged: 0 });
  });

  test('is free once its link has expired', () => {
    const server = openShop(newFolder(), 100);
    server.saveAd(AD);
    const later = Date.now() + 2 * 86_400_000;
    expect(server.click(tokenFor(server), later)).toEqual({ url: AD.url, charged: 0 });
  });

  test('is refused with any character changed, or from another server', () => {
    const [server, other] = [openShop(newFolder(), 100), openShop(newFolder(), 100)];
    for (const each of [server, other]) each.saveAd(AD);
    const token = tokenFor(server);
    const changed = Array.from(token, (char, at) =>
      token.slice(0, at).concat(char === '1' ? '2' : '1', token.slice(at + 1)),
    );
    for (const forged of [...changed, '', `${token}é`, tokenFor(other)]) {
      expect(() => server.click(forged)).toThrow('This sponsored link is not valid.');
    }
    expect(server.ledger.advertiser(1).balance).toBe(100);
  });

  test("never leads to an ad that took a deleted one's place", () => {
    const server = openShop(newFolder(), 100);
    const { id } = server.saveAd(AD);
    const token = tokenFor(server);
    server.inventory.delete(id);
    server.saveAd({ ...AD, url: 'https://other.test/' });
    expect(() => server.click(token)).toThrow(`There is no ad ${id}.`);
  });
});

test('a deposit that is repeated adds once, and a bad one adds nothing', () => {
  const { ledger } = openShop(newFolder(), 1);
  const deposit = (amount: number, reference: string, advertiserId = 1) =>
    ledger.deposit({ advertiserId, amount, reference }).balance;
  expect([deposit(5, 'a'), deposit(5, 'a'), deposit(5, ''), deposit(5, '')]).toEqual([
    6, 6, 11, 16,
  ]);
  expect(() => deposit(6, 'a')).toThrow('belongs to another deposit');
  expect(() => deposit(0, 'b')).toThrow('The amount must be from 1');
  expect(() => deposit(1e15, 'b')).toThrow('The amount must be from 1');
  expect(() => deposit(1, 'b', 9)).toThrow('There is no advertiser 9.');
  expect(() => ledger.createAdvertiser('cooperage')).toThrow('already an advertiser');
  expect(ledger.advertisers()).toEqual([{ id: 1, name: 'Cooperage', balance: 16, spent: 0 }]);
});

test('any mix of deposits, showings and clicks leaves the balance that a tally gives', () => {
  const server = new AdServer(newFolder(), RULES);
  const step = fc.tuple(fc.constantFrom('deposit', 'show', 'show', 'click', 'click'), fc.nat(24));
  let run = 0;
  const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const keyword = `word${++run}`;
    const { id: advertiserId } = server.ledger.createAdvertiser(keyword);
    server.saveAd({ ...AD, advertiserId, keywords: [keyword] });
    const tally = { balance: 0, spent: 0 };
    const [tokens, clicked] = [[] as string[], new Set<string>()];
    const outcomes: { actual: number; expected: number }[] = [];
    for (const [kind, n] of steps) {
      if (kind === 'deposit') {
        server.ledger.deposit({ advertiserId, amount: n + 1, reference: '' });
        tally.balance += n + 1;
      } else if (kind === 'show') {
        const shown = server.selectForQuery(keyword).map(({ clickToken }) => clickToken);
        outcomes.push({ actual: shown.length, expected: tally.balance >= AD.bid ? 1 : 0 });
        tokens.push(...shown);
      } else if (tokens.length > 0) {
        const token = tokens[n % tokens.length];
        const due = clicked.has(token) ? 0 : Math.min(AD.bid, tally.balance);
        outcomes.push({ actual: server.click(token).charged, expected: due });
        clicked.add(token);
        tally.balance -= due;
        tally.spent += due;
      }
    }
    expect(outcomes.filter(({ actual, expected }) => actual !== expected)).toEqual([]);
    expect(server.ledger.advertiser(advertiserId)).toMatchObject(tally);
  });
  fc.assert(property, { seed: 7, numRuns: 25 });
});
