import { AdServer } from '@cooper/ads';
import { pause, RpcError, runLoop, type StartService, status } from '@cooper/rpc';
import { StoredPages } from '@cooper/stored-pages';

const SAVE_IMPRESSIONS_MS = 5000;
const MAX_LISTED = 500;

export const startAdserver: StartService = async (context) => {
  const { config, log } = context;
  const ads = new AdServer(config.data, config.ads);
  const { inventory, ledger } = ads;
  const pages = new StoredPages(context);

  const stopping = new AbortController();
  const saving = runLoop('saving impressions', log, stopping.signal, async () => {
    await pause(SAVE_IMPRESSIONS_MS, stopping.signal);
    inventory.saveImpressions();
  });

  return {
    handlers: {
      AdService: {
        createAdvertiser: ({ name }) => ({ advertiser: ledger.createAdvertiser(name) }),
        deposit: (request) => ({ advertiser: ledger.deposit(request) }),
        listAdvertisers: () => ({ advertisers: ledger.advertisers() }),
        saveAd({ ad }) {
          if (!ad) throw new RpcError(status.INVALID_ARGUMENT, 'The request has no ad.');
          return { ad: ads.saveAd(ad) };
        },
        deleteAd({ id }) {
          inventory.delete(id);
          return {};
        },
        listAds: ({ after, limit }) => ({
          ads: inventory.list(after, Math.min(limit || 100, MAX_LISTED)),
          minimumBid: config.ads.minimumBid,
        }),
        async selectAds({ query, pageUrl, limit }) {
          if ((query === '') === (pageUrl === '')) {
            throw new RpcError(status.INVALID_ARGUMENT, 'Give either a query or a page URL.');
          }
          if (query !== '') return { ads: ads.selectForQuery(query, limit) };
          const { title, text } = await pages.read(pageUrl);
          return { ads: ads.selectForPage(`${title}\n${text}`, limit) };
        },
        click: ({ clickToken }) => ads.click(clickToken),
      },
    },
    async stop() {
      stopping.abort();
      await saving;
      ads.close();
    },
  };
};
