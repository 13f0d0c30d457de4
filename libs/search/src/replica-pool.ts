import type { Client } from '@cooper/rpc';
import { RpcError, status } from '@cooper/rpc/errors';

const MIN_PATIENCE_MS = 100;
/** An answer is overdue at this many times the usual wait, so a busy pool is not asked twice. */
const PATIENCE_FACTOR = 4;
const MAX_ROUNDS = 4;
/** For this long after no replica answered, searches do not wait for the shard. */
const OUTAGE_MS = 1000;

/** How a call ends when its replica dies or stops. gRPC retries it only if no byte came back. */
const CUT_OFF = [status.UNAVAILABLE, status.CANCELLED, status.INTERNAL];

type Attempt<T> = (client: Client<'ShardService'>, signal: AbortSignal) => Promise<T>;

function hasStatus(error: Error, codes: status[]): boolean {
  return error instanceof RpcError && codes.includes(error.code);
}

/** The replicas of one shard, among which gRPC takes turns. */
export class ReplicaPool {
  readonly #client: Client<'ShardService'>;
  #usualMs = 0;
  #outage: { error: Error; until: number; probing: boolean } | undefined;

  constructor(client: Client<'ShardService'>) {
    this.#client = client;
  }

  /** During an outage it rejects at once, while one call at a time finds out whether that is over. */
  ask<T>(attempt: Attempt<T>): Promise<T> {
    const outage = this.#outage;
    if (!outage || (!outage.probing && Date.now() > outage.until)) return this.#observe(attempt);
    if (!outage.probing) {
      outage.probing = true;
      this.#observe(attempt).catch(() => (outage.probing = false));
    }
    return Promise.reject(outage.error);
  }

  async #observe<T>(attempt: Attempt<T>): Promise<T> {
    const started = Date.now();
    try {
      const answer = await this.#hedge(attempt);
      this.#outage = undefined;
      return answer;
    } catch (error) {
      // A short deadline that is missed is one caller's haste, and says nothing of the pool.
      const hung = Date.now() - started > OUTAGE_MS ? [status.DEADLINE_EXCEEDED] : [];
      if (hasStatus(error as Error, [status.UNAVAILABLE, ...hung])) {
        this.#outage = { error: error as Error, until: Date.now() + OUTAGE_MS, probing: false };
      }
      throw error;
    }
  }

  /**
   * Asks one replica, and others while the answer is overdue: gRPC goes on choosing a hung replica
   * until its keepalive fails. Later rounds make two calls back to back, which round robin gives
   * to different replicas. Rejects once every call made has failed.
   */
  #hedge<T>(attempt: Attempt<T>): Promise<T> {
    const losers = new AbortController();
    const patienceMs = Math.max(MIN_PATIENCE_MS, this.#usualMs * PATIENCE_FACTOR);
    let timer: NodeJS.Timeout | undefined;
    let pending = 0;
    let round = 0;

    return new Promise<T>((resolve, reject) => {
      const launch = (): void => {
        const started = performance.now();
        const succeed = (answer: T): void => {
          this.#usualMs += (performance.now() - started - this.#usualMs) / 16;
          resolve(answer);
        };
        for (let calls = round++ === 0 ? 1 : 2; calls > 0; calls--) {
          pending++;
          attempt(this.#client, losers.signal).then(succeed, fail);
        }
        clearTimeout(timer);
        if (round < MAX_ROUNDS) timer = setTimeout(launch, patienceMs * round);
      };
      const fail = (error: Error): void => {
        if (--pending > 0) return;
        if (round === 1 && hasStatus(error, CUT_OFF)) launch();
        else reject(error);
      };
      launch();
    }).finally(() => {
      clearTimeout(timer);
      if (round > 1) losers.abort();
    });
  }
}
