import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { status } from '@cooper/rpc';
import { type TestContext, testContext } from '@cooper/rpc/testing';
import { startAdserver } from './index.ts';

let context: TestContext;
beforeEach(() => {
  const services = { MasterService: { findDocuments: () => ({}) } };
  context = testContext({ config: { ads: { minimumBid: 0 } }, services });
});
afterEach(() => context.stop());

test('promotes a page with no funds where the minimum bid is zero', async () => {
  await context.start(startAdserver);
  const ads = context.client('AdService');
  const advertiserId = (await ads.createAdvertiser({ name: 'Help desk' })).advertiser!.id;
  const url = 'https://intranet.test/reset';
  await ads.saveAd({ ad: { advertiserId, title: 'Reset it', url, keywords: ['password'] } });
  const [{ clickToken }] = (await ads.selectAds({ query: 'forgot my password' })).ads;
  expect(await ads.click({ clickToken })).toEqual({ url, charged: 0 });
  expect((await ads.listAds({})).ads).toMatchObject([{ impressions: 1, clicks: 1, hold: '' }]);
});

test('fails with the codes that the contract names', async () => {
  await context.start(startAdserver);
  const ads = context.client('AdService');
  const pageUrl = 'https://site.test/';
  const calls = [
    ads.saveAd({}),
    ads.selectAds({}),
    ads.selectAds({ query: 'oak', pageUrl }),
    ads.click({ clickToken: 'unsigned' }),
    ads.saveAd({ ad: { advertiserId: 9 } }),
    ads.deleteAd({ id: 9 }),
    ads.selectAds({ pageUrl }),
  ];
  const codes = calls.map((call) => call.catch(({ code }: { code: status }) => status[code]));
  expect(await Promise.all(codes)).toEqual([
    ...Array(4).fill('INVALID_ARGUMENT'),
    ...Array(3).fill('NOT_FOUND'),
  ]);
});

test('starts though its ledger cannot be opened, says why, and recovers', async () => {
  const obstacle = join(context.config.data, 'ads');
  writeFileSync(obstacle, 'a file where the folder should be');
  await context.start(startAdserver);
  const ads = context.client('AdService');
  await expect(ads.listAdvertisers({})).rejects.toMatchObject({
    code: status.UNAVAILABLE,
    message: expect.stringMatching(/^Cannot open .*ledger\.sqlite/),
  });
  rmSync(obstacle);
  expect(await ads.listAdvertisers({})).toEqual({ advertisers: [] });
});
