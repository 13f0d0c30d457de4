import { join } from 'node:path';
import { connect } from '@cooper/rpc';
import { Database } from '@cooper/sqlite';
import { afterTest, cleanUp, planDeployment, temporaryFolder, waitFor } from '../support/index.ts';

afterAll(cleanUp);

const SECRET = 'the-secret-of-the-tests';
const LINKS_AN_AD = 200;
const CLICKS = 1000;
const CRASH_AFTER = 300;
// The second cannot pay for all of its clicks, nor for the whole of its last one.
const ACCOUNTS = [
  { name: 'rich', funds: 100_000, bid: 7 },
  { name: 'poor', funds: 1000, bid: 13 },
];

test('a thousand concurrent and repeated clicks, with a crash among them, leave the ledger exact', async () => {
  const data = temporaryFolder();
  const { serve } = await planDeployment(data, { COOPER_ACCESS_SECRET: SECRET });
  const [adserver, web] = await Promise.all([serve('adserver'), serve('web')]);
  const ads = connect('AdService', adserver.address, { token: SECRET });
  afterTest(ads.close);

  for (const { name, funds, bid } of ACCOUNTS) {
    const advertiserId = (await ads.createAdvertiser({ name })).advertiser!.id;
    await ads.deposit({ advertiserId, amount: funds });
    const url = `https://${name}.test/`;
    await ads.saveAd({ ad: { advertiserId, title: name, url, keywords: ['oak'], bid } });
  }
  const showings = Array.from({ length: LINKS_AN_AD }, () => ads.selectAds({ query: 'oak' }));
  const links = (await Promise.all(showings)).flatMap((shown) => shown.ads);
  expect(links).toHaveLength(2 * LINKS_AN_AD);

  const answered = new Set<string>();
  let answers = 0;
  async function click({ clickToken, url }: (typeof links)[0]): Promise<boolean> {
    const response = await fetch(`${web.url}/click/${clickToken}`, { redirect: 'manual' });
    await response.arrayBuffer();
    if (response.status !== 303) return false;
    expect(response.headers.get('location')).toBe(url);
    answered.add(clickToken.split('.')[1]);
    if (++answers === CRASH_AFTER) adserver.child.kill('SIGKILL');
    return true;
  }

  // Each link is clicked two or three times in a row, so that the repeats race one another.
  const clicks = Array.from(
    { length: CLICKS },
    (_, n) => links[Math.floor((n * links.length) / CLICKS)],
  );
  const waiting = [...clicks];
  const clickers = Array.from({ length: 100 }, async () => {
    while (waiting.length > 0) await click(waiting.shift()!);
  });
  await Promise.all([...clickers, adserver.exited]);
  expect(answered.size).toBeLessThan(links.length);

  const ledger = new Database(join(data, 'ads/ledger.sqlite'), {
    version: 1,
    tables: '',
    durable: true,
  });
  afterTest(() => ledger.close());
  const recorded = ledger.all<{ impression: string }>('SELECT impression FROM clicks');
  expect(recorded.map(({ impression }) => impression)).toEqual(
    expect.arrayContaining([...answered]),
  );

  // Nobody knows which of the unanswered clicks were charged, so all are sent again, at once.
  await serve('adserver');
  await waitFor(() => click(links[0]));
  expect(await Promise.all(clicks.map(click))).not.toContain(false);

  await waitFor(() => ads.listAdvertisers({}));
  expect((await ads.listAdvertisers({})).advertisers).toMatchObject([
    { name: 'poor', balance: 0, spent: 1000 },
    { name: 'rich', balance: 100_000 - 7 * LINKS_AN_AD, spent: 7 * LINKS_AN_AD },
  ]);
  expect(
    ledger.all('SELECT count(*) AS clicks, sum(amount) AS spent FROM clicks GROUP BY advertiserId'),
  ).toEqual([
    { clicks: LINKS_AN_AD, spent: 7 * LINKS_AN_AD },
    { clicks: LINKS_AN_AD, spent: 1000 },
  ]);
});
