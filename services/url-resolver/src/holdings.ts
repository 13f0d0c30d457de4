import { Analyst, LinkStore } from '@cooper/links';
import { Notifier, RpcError, type ServiceContext, status } from '@cooper/rpc';
import type { Fence, Volume } from '@cooper/storage';

export interface Opened {
  store: LinkStore;
  analyst: Analyst;
  /** Aborts when these are about to be closed. */
  closing: AbortSignal;
}

/** The resolver's open files. It opens them again to mend damage, and to start a new epoch. */
export class Holdings {
  /** Wakes when the feed grows or starts anew. */
  readonly feed = new Notifier();
  /** Undefined while the files are being opened. */
  current: Opened | undefined;
  #opening: Promise<Opened> | undefined;
  #isClosed = false;
  #closing = new AbortController();
  readonly #uses = new Set<Promise<unknown>>();

  constructor(
    private readonly context: ServiceContext,
    private readonly volume: Volume,
    private readonly fence: Fence,
  ) {}

  /** Runs a task on the open files, which are not closed before it ends. */
  async use<T>(task: (opened: Opened) => T | Promise<T>): Promise<T> {
    let opened = this.current;
    while (!opened || opened !== this.current)
      opened = await (this.#opening ?? this.#reopen(false));
    const result = Promise.resolve(opened).then(task);
    this.#uses.add(result);
    try {
      return await result;
    } catch (error) {
      const isDamage = (error as Error).name === 'DamagedFileError';
      if (isDamage && opened === this.current) void this.#reopen(false);
      throw error;
    } finally {
      this.#uses.delete(result);
    }
  }

  /** Starts an empty links database, and gives its epoch. */
  async reset(): Promise<string> {
    return (await this.#reopen(true)).store.epoch;
  }

  async close(): Promise<void> {
    const last = this.#opening;
    this.#isClosed = true;
    this.#opening = undefined;
    await this.#release(last);
  }

  #reopen(reset: boolean): Promise<Opened> {
    if (this.#isClosed) throw new RpcError(status.UNAVAILABLE, 'The URL resolver has stopped');
    const opening: Promise<Opened> = this.#release(this.#opening).then(async () => {
      const opened = await this.#open(reset);
      if (this.#opening === opening) this.current = opened;
      this.feed.notify();
      return opened;
    });
    opening.catch((error: Error) => {
      if (error.name === 'NewerFormatError') this.context.fail(error);
      else if (this.#opening === opening) this.#opening = undefined;
    });
    return (this.#opening = opening);
  }

  async #open(reset: boolean): Promise<Opened> {
    this.fence.check();
    const store = await LinkStore.open(this.volume, {
      reset,
      urlMemoryBytes: this.context.config.links.urlMemoryMb * 2 ** 20,
      warn: (message) => this.context.log.warn(message),
      checkFence: this.fence.check,
      onDiscovery: () => this.feed.notify(),
    });
    try {
      this.#closing = new AbortController();
      return { store, analyst: new Analyst(this.volume, store), closing: this.#closing.signal };
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  async #release(opening: Promise<Opened> | undefined): Promise<void> {
    this.current = undefined;
    const opened = await opening?.catch(() => undefined);
    this.#closing.abort();
    await Promise.allSettled(this.#uses);
    opened?.analyst.close();
    await opened?.store.close();
  }
}
