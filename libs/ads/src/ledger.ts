import { randomUUID } from 'node:crypto';
import type { Advertiser, DepositRequest } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import type { Database } from '@cooper/sqlite';
import type { Impression } from './click-token.ts';
import { invalid, LIMITS, MAX_CREDITS, plainText } from './rules.ts';

const MAX_REFERENCE_LENGTH = 200;

/** Advertisers and their money. Every change is durable on return. */
export class Ledger {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Throws INVALID_ARGUMENT for a bad name, and ALREADY_EXISTS for one that is taken. */
  createAdvertiser(rawName: string): Advertiser {
    const name = plainText('The name', rawName, 1, LIMITS.name);
    const { changes, id } = this.#database.run(
      'INSERT OR IGNORE INTO advertisers (name) VALUES (?)',
      name,
    );
    if (changes === 0) {
      throw new RpcError(status.ALREADY_EXISTS, `There is already an advertiser called ${name}.`);
    }
    return this.advertiser(id);
  }

  /** Throws NOT_FOUND. */
  advertiser(id: number): Advertiser {
    const advertiser = this.#database.get<Advertiser>('SELECT * FROM advertisers WHERE id = ?', id);
    if (!advertiser) throw new RpcError(status.NOT_FOUND, `There is no advertiser ${id}.`);
    return advertiser;
  }

  advertisers(): Advertiser[] {
    return this.#database.all<Advertiser>('SELECT * FROM advertisers ORDER BY name');
  }

  /** Fails as the Deposit RPC says. */
  deposit({ advertiserId, amount, reference: given }: DepositRequest): Advertiser {
    const reference = plainText('The reference', given, 0, MAX_REFERENCE_LENGTH) || randomUUID();
    return this.#database.transaction(() => {
      const advertiser = this.advertiser(advertiserId);
      const earlier = this.#database.get<DepositRequest>(
        'SELECT * FROM deposits WHERE reference = ?',
        reference,
      );
      if (earlier) {
        if (earlier.advertiserId === advertiserId && earlier.amount === amount) return advertiser;
        throw new RpcError(status.ALREADY_EXISTS, 'That reference belongs to another deposit.');
      }
      const room = MAX_CREDITS - advertiser.balance - advertiser.spent;
      if (amount < 1 || amount > room) throw invalid(`The amount must be from 1 to ${room}.`);

      const row = [reference, advertiserId, amount, Date.now()];
      this.#database.run('INSERT INTO deposits VALUES (?, ?, ?, ?)', ...row);
      this.#database.run(
        'UPDATE advertisers SET balance = balance + ? WHERE id = ?',
        amount,
        advertiserId,
      );
      return this.advertiser(advertiserId);
    });
  }

  /** Takes the price, or what is left of the funds, once for an impression. Returns what it took. */
  charge(advertiserId: number, { id, adId, price }: Impression): number {
    return this.#database.transaction(() => {
      const amount = Math.min(price, this.advertiser(advertiserId).balance);
      const { changes } = this.#database.run(
        'INSERT INTO clicks VALUES (?, ?, ?, ?, ?) ON CONFLICT (impression) DO NOTHING',
        id,
        advertiserId,
        adId,
        amount,
        Date.now(),
      );
      if (changes === 0) return 0;
      this.#database.run(
        'UPDATE advertisers SET balance = balance - ?1, spent = spent + ?1 WHERE id = ?2',
        amount,
        advertiserId,
      );
      this.#database.run('UPDATE ads SET clicks = clicks + 1 WHERE id = ?', adId);
      return amount;
    });
  }
}
