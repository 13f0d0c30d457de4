import { type Client, RpcError, status } from '@cooper/rpc';

const MIN_PATIENCE_MS = 100;
/** An answer is overdue at this many times the usual wait, so a busy pool is not asked twice. */
const PATIENCE_FACTOR = 4;
const MAX_ROUNDS = 4;

type Attempt<T> = (client: Client<'ShardService'>, signal: AbortSignal) => Promise<T>;

/** gRPC itself retries UNAVAILABLE. A replica that dies in the middle of a call gives these. */
function wasCutOff(error: Error): boolean {
  return (
    error instanceof RpcError && (error.code === status.CANCELLED || error.code === status.INTERNAL)
  );
}

/** The replicas of one shard, among which gRPC takes turns. */
export class ReplicaPool {
  private readonly client: Client<'ShardService'>;
  private usualMs = 0;

  constructor(client: Client<'ShardService'>) {
    this.client = client;
  }

  /**
   * Asks one replica, and others while the answer is overdue: gRPC goes on choosing a hung replica
   * until its keepalive fails. Later rounds make two calls back to back, which round robin gives
   * to different replicas. Rejects once every call made has failed.
   */
  ask<T>(attempt: Attempt<T>): Promise<T> {
    const losers = new AbortController();
    const patienceMs = Math.max(MIN_PATIENCE_MS, this.usualMs * PATIENCE_FACTOR);
    let timer: NodeJS.Timeout | undefined;
    let pending = 0;
    let round = 0;

    return new Promise<T>((resolve, reject) => {
      const launch = (): void => {
        const started = performance.now();
        const succeed = (answer: T): void => {
          this.usualMs += (performance.now() - started - this.usualMs) / 16;
          resolve(answer);
        };
        for (let calls = round++ === 0 ? 1 : 2; calls > 0; calls--) {
          pending++;
          attempt(this.client, losers.signal).then(succeed, fail);
        }
        clearTimeout(timer);
        if (round < MAX_ROUNDS) timer = setTimeout(launch, patienceMs * round);
      };
      const fail = (error: Error): void => {
        if (--pending > 0) return;
        if (round === 1 && wasCutOff(error)) launch();
        else reject(error);
      };
      launch();
    }).finally(() => {
      clearTimeout(timer);
      if (round > 1) losers.abort();
    });
  }
}
