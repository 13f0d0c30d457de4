import { RpcError, status } from '@cooper/rpc/errors';

/** A gRPC answer takes this many turns of the event loop to leave, and should not wait for the next search. */
const REST_TURNS = 3;

/**
 * Bounds the work that a searcher holds. Matching is synchronous, so without this the excess would
 * wait unseen in socket buffers. Calls start one at a time, and the event loop reads new
 * arrivals in between and so can refuse them at once.
 */
export class Admission {
  readonly #capacity: number;
  readonly #maxWaitMs: number;
  readonly #waiting: (() => void)[] = [];
  #held = 0;
  #turning = false;
  #rest = 0;

  constructor(capacity: number, maxWaitMs: number) {
    this.#capacity = capacity;
    this.#maxWaitMs = maxWaitMs;
  }

  get depth(): number {
    return this.#held;
  }

  /** Calls whose turn has yet to come. */
  get waiting(): number {
    return this.#waiting.length;
  }

  /** Rejects with RESOURCE_EXHAUSTED where the queue is full, or the work's turn came too late. */
  async run<T>(deadline: number, work: () => T | Promise<T>): Promise<T> {
    if (this.#held >= this.#capacity) throw overloaded();
    const startBy = Math.min(deadline, Date.now() + this.#maxWaitMs);
    const queued = this.#waiting.length > 0;
    this.#held++;
    try {
      await new Promise<void>((start) => {
        this.#waiting.push(start);
        if (!this.#turning) setImmediate(this.#turn);
        this.#turning = true;
      });
      if (queued && Date.now() > startBy) throw overloaded();
      return await work();
    } finally {
      this.#held--;
    }
  }

  readonly #turn = (): void => {
    const start = this.#rest-- > 0 ? undefined : this.#waiting.shift();
    if (start) this.#rest = REST_TURNS;
    start?.();
    this.#turning = this.#waiting.length > 0 || this.#rest > 0;
    if (this.#turning) setImmediate(this.#turn);
  };
}

function overloaded(): RpcError {
  return new RpcError(status.RESOURCE_EXHAUSTED, 'The searcher is overloaded. Try again shortly.');
}
