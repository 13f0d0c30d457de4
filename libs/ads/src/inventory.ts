import type { Ad, AdReport } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import type { Database } from '@cooper/sqlite';
import { compareBidders } from './auction.ts';
import { KeywordIndex } from './keyword-index.ts';
import { breachOf, checkAd, type Rules } from './rules.ts';

interface Row extends Omit<Ad, 'keywords' | 'paused'> {
  keywords: string;
  paused: number;
  impressions: number;
  clicks: number;
  balance: number;
}

const ROWS = 'SELECT ads.*, balance FROM ads JOIN advertisers ON advertisers.id = advertiserId';

function adOf({ id, advertiserId, title, text, url, keywords, bid, paused }: Row): Ad {
  const list = JSON.parse(keywords) as string[];
  return { id, advertiserId, title, text, url, keywords: list, bid, paused: paused === 1 };
}

const noSuchAd = (id: number): RpcError => new RpcError(status.NOT_FOUND, `There is no ad ${id}.`);

/** The ads, and which of them may be shown. */
export class Inventory {
  readonly #database: Database;
  readonly #rules: Rules;
  #index: KeywordIndex | undefined;
  /** Impressions move no money, so they are written in batches. */
  readonly #unsavedImpressions = new Map<number, number>();

  constructor(database: Database, rules: Rules) {
    this.#database = database;
    this.#rules = rules;
  }

  /** Covers the ads that are neither paused nor against the rules. */
  get index(): KeywordIndex {
    return (this.#index ??= new KeywordIndex(
      this.#database
        .all<Row>(`${ROWS} WHERE NOT paused`)
        .map(adOf)
        .filter((ad) => !breachOf(ad, this.#rules)),
    ));
  }

  /** Throws NOT_FOUND. */
  get(id: number): Ad {
    const row = this.#database.get<Row>(`${ROWS} WHERE ads.id = ?`, id);
    if (!row) throw noSuchAd(id);
    return adOf(row);
  }

  /** Throws INVALID_ARGUMENT for a broken rule, and NOT_FOUND for another advertiser's ad. */
  save(draft: Ad): Ad {
    const ad = checkAd(draft, this.#rules);
    const fields = [ad.title, ad.text, ad.url, JSON.stringify(ad.keywords), ad.bid, +ad.paused];
    this.#index = undefined;
    if (ad.id === 0) {
      const { id } = this.#database.run(
        `INSERT INTO ads (title, text, url, keywords, bid, paused, advertiserId)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
        ...fields,
        ad.advertiserId,
      );
      return { ...ad, id };
    }
    const { changes } = this.#database.run(
      `UPDATE ads SET (title, text, url, keywords, bid, paused) = (?, ?, ?, ?, ?, ?)
       WHERE id = ? AND advertiserId = ?`,
      ...fields,
      ad.id,
      ad.advertiserId,
    );
    if (changes === 0) throw noSuchAd(ad.id);
    return ad;
  }

  /** Throws NOT_FOUND. */
  delete(id: number): void {
    if (this.#database.run('DELETE FROM ads WHERE id = ?', id).changes === 0) throw noSuchAd(id);
    this.#index = undefined;
  }

  list(after: number, limit: number): AdReport[] {
    return this.#rows('ads.id > ? ORDER BY ads.id LIMIT ?', after, limit).map((row) => ({
      ad: adOf(row),
      impressions: row.impressions,
      clicks: row.clicks,
      hold: this.#holdOf(row),
    }));
  }

  /** Picks the winners among the ads whose advertisers can pay, and counts them as shown. */
  auction(adIds: number[], slots: number): Ad[] {
    if (adIds.length === 0) return [];
    const winners = this.#rows(
      'ads.id IN (SELECT value FROM json_each(?)) AND balance >= bid',
      JSON.stringify(adIds),
    )
      .sort(compareBidders)
      .slice(0, slots);
    for (const { id } of winners) this.#unsavedImpressions.set(id, this.#unsaved(id) + 1);
    return winners.map(adOf);
  }

  saveImpressions(): void {
    if (this.#unsavedImpressions.size === 0) return;
    this.#database.transaction(() => {
      for (const [id, count] of this.#unsavedImpressions) {
        this.#database.run('UPDATE ads SET impressions = impressions + ? WHERE id = ?', count, id);
      }
    });
    this.#unsavedImpressions.clear();
  }

  #rows(condition: string, ...values: (string | number)[]): Row[] {
    const rows = this.#database.all<Row>(`${ROWS} WHERE ${condition}`, ...values);
    for (const row of rows) row.impressions += this.#unsaved(row.id);
    return rows;
  }

  #unsaved(id: number): number {
    return this.#unsavedImpressions.get(id) ?? 0;
  }

  #holdOf(row: Row): string {
    if (row.paused) return 'Paused.';
    if (row.balance < row.bid) return 'The funds do not cover a click.';
    return breachOf(adOf(row), this.#rules) ?? '';
  }
}
