import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Ad, ClickResponse, SponsoredResult } from '@cooper/protos';
import { soughtWords } from '@cooper/query';
import { Database } from '@cooper/sqlite';
import { readClickToken, writeClickToken } from './click-token.ts';
import { Inventory } from './inventory.ts';
import { Ledger } from './ledger.ts';
import { wordsOf } from './phrases.ts';
import { invalid, type Rules } from './rules.ts';
import { schema } from './schema.ts';

const TOKEN_LIFE_MS = 86_400_000;
const MAX_SLOTS = 10;

/** Shows ads and charges for clicks, from the folder `ads` of a data folder. */
export class AdServer {
  readonly ledger: Ledger;
  readonly inventory: Inventory;
  readonly #database: Database;
  readonly #rules: Rules;
  readonly #key: string;

  constructor(data: string, rules: Rules) {
    this.#database = new Database(join(data, 'ads', 'ledger.sqlite'), schema);
    this.#rules = rules;
    this.ledger = new Ledger(this.#database);
    this.inventory = new Inventory(this.#database, rules);
    this.#database.run(
      'INSERT INTO signing SELECT ? WHERE NOT EXISTS (SELECT 1 FROM signing)',
      randomBytes(32).toString('hex'),
    );
    this.#key = this.#database.get<{ key: string }>('SELECT key FROM signing')!.key;
  }

  /** Fails as the SaveAd RPC says. */
  saveAd(ad: Ad): Ad {
    this.ledger.advertiser(ad.advertiserId);
    return this.inventory.save(ad);
  }

  selectForQuery(query: string, limit = 0): SponsoredResult[] {
    const { index } = this.inventory;
    return index.isEmpty ? [] : this.#show(index.matchQuery(soughtWords(query)), limit);
  }

  selectForPage(text: string, limit = 0): SponsoredResult[] {
    return this.#show(this.inventory.index.matchPage(wordsOf(text)), limit);
  }

  /** Throws INVALID_ARGUMENT for a token not signed here, and NOT_FOUND once its ad is deleted. */
  click(token: string, now = Date.now()): ClickResponse {
    const impression = readClickToken(this.#key, token);
    if (!impression) throw invalid('This sponsored link is not valid.');
    const { advertiserId, url } = this.inventory.get(impression.adId);
    const charged = now < impression.expiresMs ? this.ledger.charge(advertiserId, impression) : 0;
    return { url, charged };
  }

  close(): void {
    this.inventory.saveImpressions();
    this.#database.close();
  }

  #show(adIds: number[], limit: number): SponsoredResult[] {
    const slots = Math.min(limit || this.#rules.slots, MAX_SLOTS);
    const expiresMs = Date.now() + TOKEN_LIFE_MS;
    return this.inventory.auction(adIds, slots).map(({ id, title, text, url, bid }) => {
      const impression = { id: randomUUID(), adId: id, price: bid, expiresMs };
      return { title, text, url, clickToken: writeClickToken(this.#key, impression) };
    });
  }
}
