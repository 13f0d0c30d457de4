import { formatNumber } from '@cooper/figures';
import type { Ad } from '@cooper/protos';
import { type Client, RpcError } from '@cooper/rpc';
import type { VNode } from 'preact';
import { HttpError } from '../http/errors.ts';
import { countOf, flagOf, type Parameters, textOf } from '../search-parameters.ts';
import { AdForm, adOf, creditsOf, formOf } from './ad-form.tsx';
import { AdList, AdvertiserList } from './ad-lists.tsx';
import type { Dashboard } from './dashboard.tsx';

const ADS_A_PAGE = 100;

export function adRoutes(dashboard: Dashboard): void {
  const adserver = (): Client<'AdService'> => dashboard.client('AdService');

  async function findAd(id: number): Promise<Ad> {
    const { ads } = await adserver().listAds({ after: Math.max(id - 1, 0), limit: 1 });
    if (ads[0]?.ad?.id !== id) throw new HttpError(404, `There is no ad ${id}.`);
    return ads[0].ad;
  }

  async function adForm(values: Parameters, error?: string): Promise<VNode> {
    const [{ advertisers }, { minimumBid }] = await Promise.all([
      adserver().listAdvertisers({}),
      adserver().listAds({ limit: 1 }),
    ]);
    return <AdForm {...{ values, advertisers, minimumBid, error }} />;
  }

  dashboard.page('/admin/ads', 'Sponsored results', async (query) => {
    const [{ advertisers }, { ads }] = await Promise.all([
      adserver().listAdvertisers({}),
      adserver().listAds({ after: countOf(query, 'after'), limit: ADS_A_PAGE }),
    ]);
    return (
      <>
        <AdList ads={ads} advertisers={advertisers} more={ads.length === ADS_A_PAGE} />
        <AdvertiserList advertisers={advertisers} />
      </>
    );
  });

  dashboard.page('/admin/ads/edit', 'Edit an ad', async (query) =>
    adForm(query.id ? formOf(await findAd(countOf(query, 'id'))) : {}),
  );

  // An ad that is refused comes back as it was typed.
  dashboard.routes.post<{ Body: Parameters }>('/admin/ads/edit', async ({ body }, reply) => {
    try {
      await adserver().saveAd({ ad: adOf(body) });
      return dashboard.redirect(reply, '/admin/ads', 'Saved the ad.');
    } catch (error) {
      if (!(error instanceof RpcError || error instanceof HttpError)) throw error;
      return dashboard.send(reply.code(400), 'Edit an ad', await adForm(body, error.message));
    }
  });

  dashboard.action('/admin/ads/pause', async (form) => {
    const paused = flagOf(form, 'paused');
    await adserver().saveAd({ ad: { ...(await findAd(countOf(form, 'id'))), paused } });
    return paused ? 'Paused the ad.' : 'Resumed the ad.';
  });

  dashboard.action('/admin/ads/delete', async (form) => {
    await adserver().deleteAd({ id: countOf(form, 'id') });
    return 'Deleted the ad.';
  });

  dashboard.action('/admin/ads/advertiser', async ({ name }) => {
    const { advertiser } = await adserver().createAdvertiser({ name: textOf(name) });
    return `Added ${advertiser!.name}. Its ads are shown once it has funds.`;
  });

  dashboard.action('/admin/ads/deposit', async (form) => {
    const { advertiser } = await adserver().deposit({
      advertiserId: countOf(form, 'advertiserId'),
      amount: creditsOf('amount', form.amount),
      reference: textOf(form.reference),
    });
    return `The balance of ${advertiser!.name} is now ${formatNumber(advertiser!.balance)}.`;
  });
}
