import type { Lease } from '@cooper/protos';
import { Notifier } from '@cooper/rpc';
import { originOf } from '@cooper/urls';

/** A lease waits no longer than this for its connection, so one slow page holds up no others. */
const PATIENCE_MS = 1000;

type Waiter = (granted: boolean) => void;

/** Lets the leases of one connection use it in turn. Only a quick host has several on one. */
export class ConnectionQueues {
  /** By origin and connection, for those in use. */
  readonly #queues = new Map<string, Set<Waiter>>();
  readonly #emptied = new Notifier();
  #waiting = 0;

  /** True once the connection is this lease's, until `leave`. False where it is to be given back. */
  async enter(lease: Lease): Promise<boolean> {
    const key = keyOf(lease);
    const queue = this.#queues.get(key);
    if (queue === undefined) {
      this.#queues.set(key, new Set());
      return true;
    }
    return new Promise((resolve) => {
      const waiter: Waiter = (granted) => {
        clearTimeout(timer);
        queue.delete(waiter);
        if (--this.#waiting === 0) this.#emptied.notify();
        resolve(granted);
      };
      const timer = setTimeout(waiter, PATIENCE_MS, false);
      this.#waiting++;
      queue.add(waiter);
    });
  }

  leave(lease: Lease): void {
    const key = keyOf(lease);
    const [next] = this.#queues.get(key)!;
    if (next) next(true);
    else this.#queues.delete(key);
  }

  /** Turns away every lease that waits for the host of this URL, or for any host. */
  dismiss(url?: string): void {
    if (this.#waiting === 0) return;
    const prefix = url === undefined ? '' : `${originOf(url)} `;
    for (const [key, queue] of this.#queues) {
      if (key.startsWith(prefix)) for (const waiter of queue) waiter(false);
    }
  }

  /** Resolves once no lease waits, or after `ms`. */
  async untilEmpty(ms: number, signal: AbortSignal): Promise<void> {
    if (this.#waiting > 0) await this.#emptied.wait(ms, signal);
  }
}

const keyOf = ({ url, connection }: Lease): string => `${originOf(url)} ${connection}`;
