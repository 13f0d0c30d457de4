import { AdServer } from '@cooper/ads';
import { pause, RpcError, runLoop, type StartService, status } from '@cooper/rpc';
import { StoredPages } from '@cooper/stored-pages';

const SAVE_IMPRESSIONS_MS = 5000;
const MAX_LISTED = 500;

export const startAdserver: StartService = async (context) => {
  const { config, log } = context;
  let opened: AdServer | undefined;
  // Tried again at each use: a full disk must not end a process that also answers searches.
  const ads = (): AdServer => {
    try {
      return (opened ??= new AdServer(config.data, config.ads));
    } catch (error) {
      throw new RpcError(status.UNAVAILABLE, (error as Error).message);
    }
  };
  const pages = new StoredPages(context);

  const stopping = new AbortController();
  const saving = runLoop('ad ledger', log, stopping.signal, async () => {
    ads().inventory.saveImpressions();
    await pause(SAVE_IMPRESSIONS_MS, stopping.signal);
  });

  return {
    handlers: {
      AdService: {
        createAdvertiser: ({ name }) => ({ advertiser: ads().ledger.createAdvertiser(name) }),
        deposit: (request) => ({ advertiser: ads().ledger.deposit(request) }),
        listAdvertisers: () => ({ advertisers: ads().ledger.advertisers() }),
        saveAd({ ad }) {
          if (!ad) throw new RpcError(status.INVALID_ARGUMENT, 'The request has no ad.');
          return { ad: ads().saveAd(ad) };
        },
        deleteAd({ id }) {
          ads().inventory.delete(id);
          return {};
        },
        listAds: ({ after, limit }) => ({
          ads: ads().inventory.list(after, Math.min(limit || 100, MAX_LISTED)),
          minimumBid: config.ads.minimumBid,
        }),
        async selectAds({ query, pageUrl, limit }, { token }) {
          if ((query === '') === (pageUrl === '')) {
            throw new RpcError(status.INVALID_ARGUMENT, 'Give either a query or a page URL.');
          }
          if (query !== '') return { ads: ads().selectForQuery(query, limit) };
          const { title, text } = await pages.read(pageUrl, token);
          return { ads: ads().selectForPage(`${title}\n${text}`, limit) };
        },
        click: ({ clickToken }) => ads().click(clickToken),
      },
    },
    async stop() {
      stopping.abort();
      await saving;
      opened?.close();
    },
  };
};
