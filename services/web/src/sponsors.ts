import type { SponsoredResult } from '@cooper/protos';
import type { ServiceContext } from '@cooper/rpc';

const TIMEOUT_MS = 200;
const REST_MS = 5000;

/** Ads for the results page, which must never fail or wait long for them. */
export class Sponsors {
  readonly #context: ServiceContext;
  #restUntil = 0;

  constructor(context: ServiceContext) {
    this.#context = context;
  }

  /** Never rejects. After a failure the adserver is left alone for a while. */
  async forQuery(query: string, requestId: string): Promise<SponsoredResult[]> {
    if (Date.now() < this.#restUntil) return [];
    try {
      const adserver = this.#context.client('AdService');
      return (await adserver.selectAds({ query }, { timeoutMs: TIMEOUT_MS, requestId })).ads;
    } catch (error) {
      this.#restUntil = Date.now() + REST_MS;
      this.#context.log.debug({ err: error }, 'Searching without sponsored results');
      return [];
    }
  }
}
