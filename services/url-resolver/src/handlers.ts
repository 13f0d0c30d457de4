import { reportOn } from '@cooper/links';
import type { ListDiscoveriesRequest, ListDiscoveriesResponseInput } from '@cooper/protos';
import { type Handlers, RpcError, status } from '@cooper/rpc';
import { isDiskFull } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import type { Holdings, Opened } from './holdings.ts';

const FEED_LIMIT = 1000;
const DEFAULT_TOP_PAGES = 20;

export function createHandlers(holdings: Holdings): Handlers<'UrlResolverService'> {
  return {
    async resolve(request) {
      const { sightings } = request;
      for (const sighting of sightings) sighting.url = checked(sighting.url);
      try {
        return { docIds: await holdings.use(({ store }) => store.resolve(sightings)) };
      } catch (error) {
        if (!isDiskFull(error)) throw error;
        throw new RpcError(status.RESOURCE_EXHAUSTED, 'The disk is full: no docID can be recorded');
      }
    },

    async listDiscoveries(request, call) {
      await holdings.use(() => {});
      const directory = holdings.current?.store.directory;
      if (directory?.name === request.epoch && request.cursor >= directory.length) {
        await holdings.feed.wait(request.waitMs, call.signal);
      }
      return holdings.use((opened) => readFeed(opened, request));
    },

    describeLinks: (request) =>
      holdings.use(({ store, analyst }) => {
        const urls = request.urls.map((url) => normaliseUrl(url) ?? url);
        const docIds = store.directory.lookup(urls);
        return {
          reports: urls.map((url, at) => ({
            ...reportOn(store, analyst.analysis, docIds[at]),
            url,
          })),
        };
      }),

    listTopPages: ({ limit }) =>
      holdings.use(({ store, analyst: { analysis } }) => {
        const top = analysis?.top().slice(0, limit || DEFAULT_TOP_PAGES) ?? [];
        return { pages: top.map((docId) => reportOn(store, analysis, docId)) };
      }),

    resetLinks: async () => ({ epoch: await holdings.reset() }),
  };
}

function checked(text: string): string {
  const url = normaliseUrl(text);
  if (url !== undefined) return url;
  const shown = JSON.stringify(text.slice(0, 200));
  throw new RpcError(status.INVALID_ARGUMENT, `${shown} is not an absolute http or https URL`);
}

function readFeed(
  { store: { directory, epoch } }: Opened,
  request: ListDiscoveriesRequest,
): ListDiscoveriesResponseInput {
  const from = request.epoch === directory.name ? request.cursor : 0;
  const { listings, cursor } = directory.readFeed(from, FEED_LIMIT);
  return {
    discoveries: listings.map(({ docId, inlinks, url, source, referrer, depth }) => ({
      docId,
      inlinks,
      sighting: { url, source, referrer, depth },
    })),
    cursor,
    epoch: directory.name,
    linksEpoch: epoch,
    more: cursor < directory.length,
  };
}
